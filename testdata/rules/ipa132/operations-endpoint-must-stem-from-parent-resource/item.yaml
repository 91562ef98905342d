openapi: 3.1.0
paths:
  /videos/{id}/captions: {}
  /videos/{id}/operations/{operationId}: {} # want parent "stems from /videos/.id.,.*not-operations"
