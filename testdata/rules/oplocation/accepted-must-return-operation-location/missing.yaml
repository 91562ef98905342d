openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {}}} # want "no Operation-Location header"
