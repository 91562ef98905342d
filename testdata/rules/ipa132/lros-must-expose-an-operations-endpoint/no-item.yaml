openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {}}} # want missing "gets one.*; add GET /videos/operations/.operationId.$"
  /videos/operations: {get: {}}
