openapi: 3.1.0
paths:
  /videos/{id}/captions: {}
  /videos/{id}/operations/{operationId}: {} # want "stems from /videos/.id.,.*not-operations"
