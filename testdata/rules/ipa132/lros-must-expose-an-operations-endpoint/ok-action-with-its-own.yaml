openapi: 3.1.0
paths:
  /videos/{id}/publish:
    post: {responses: {"202": {}}}
  /videos/{id}/publish/operations: {get: {}}
  /videos/{id}/publish/operations/{operationId}: {get: {}}
