openapi: 3.2.0
paths:
  /videos/operations:
    post: {} # want method "POST"
  /videos/operations/{id}:
    put: {} # want method "PUT"
    patch: {} # want method "PATCH"
    additionalOperations:
      PURGE: {} # want method "PURGE.*not-operations"
