openapi: 3.1.0
paths:
  /videos/{videoId}/publish:
    post: {responses: {"202": {description: Accepted.}}}
  /videos/{videoId}/operations:
    get: {operationId: listVideoOperations}
