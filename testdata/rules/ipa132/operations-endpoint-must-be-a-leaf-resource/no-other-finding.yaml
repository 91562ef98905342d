# The first operations segment decides, and no other path rule joins in.
# all rules
openapi: 3.1.0
paths:
  /operations/latest: {delete: {}} # want nested "more than an id.*not-operations"
  /videos/operations/{region}/{id}: {get: {}} # want nested "more than an id"
  /videos/operations/{id}/operations: {get: {}} # want nested "more than an id"
  /videos/operations/{id}/logs:clear: {post: {}} # want nested "more than an id"
