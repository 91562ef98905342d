openapi: 3.1.0
paths:
  /videos/operations/: {}
  /videos/operations/{id}/: {}
  /videos/operations/{id}.json: {}
  /videos/operations/{id}?expand=/logs: {}
  /videos/operations/{id}:cancel: {}
  /cooperations/{id}/members: {}
