openapi: 3.2.0
paths:
  /videos/operations:
    post: {} # want "POST"
  /videos/operations/{id}:
    put: {} # want "PUT"
    patch: {} # want "PATCH"
    additionalOperations:
      PURGE: {} # want "PURGE.*not-operations"
