openapi: 3.1.0
paths:
  /videos/operations/$count: {}
  /videos/operations/{id}/logs/$count: {} # want nested "more than an id"
