# The first operations segment decides, and no other path rule joins in.
# all rules
openapi: 3.1.0
paths:
  /operations/latest: {delete: {}} # want "more than an id.*not-operations"
  /videos/operations/{region}/{id}: {get: {}} # want "more than an id"
  /videos/operations/{id}/operations: {get: {}} # want "more than an id"
  /videos/operations/{id}/logs:clear: {post: {}} # want "more than an id"
