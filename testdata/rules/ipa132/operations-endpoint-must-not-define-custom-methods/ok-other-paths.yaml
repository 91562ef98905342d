openapi: 3.1.0
paths:
  /videos/{id}:pause: {post: {}}
  /videos:operations: {post: {}}
  /videos/operations/{id}/logs:clear: {post: {}}
  /videos/operations/{region}:{id}: {get: {}}
