# A path that ends like an Operations path may still be nested in one.
openapi: 3.1.0
paths:
  /videos/operations/{id}/operations/{stepId}: {} # want nested "more than an id"
