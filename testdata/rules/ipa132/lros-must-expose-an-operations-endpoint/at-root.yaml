openapi: 3.1.0
paths:
  /v1:
    post: {responses: {"202": {}}} # want missing "move it beneath a resource"
