# With only Operations paths, parents cannot be looked up.
openapi: 3.1.0
paths:
  /videos/{id}/operations: {}
  /videos/{id}/operations/{operationId}/logs: {}
