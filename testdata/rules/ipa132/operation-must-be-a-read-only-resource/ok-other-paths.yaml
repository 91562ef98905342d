openapi: 3.1.0
paths:
  /videos/operations/{id}:cancel: {post: {}}
  /videos/operations/{id}/logs: {delete: {}}
  /videos/batch-operations: {post: {}}
  /videos/{operations}: {put: {}}
