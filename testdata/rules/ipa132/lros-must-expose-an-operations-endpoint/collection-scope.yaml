openapi: 3.1.0
paths:
  /videos/{id}:
    patch: {responses: {"202": {}}} # want missing "only at collection scope"
  /videos/operations: {get: {}}
  /videos/operations/{operationId}: {get: {}}
