openapi: 3.1.0
paths:
  /videos/{id}/publish:
    post: {responses: {"202": {}}} # want missing "add GET /videos/.id./operations and"
