# Neither the global nor the read-only rule joins in.
# all rules
openapi: 3.1.0
paths:
  /operations:purge: # want custom-method "custom method.*not-operations"
    post: {}
  /videos/{id}/operations/{operationId}:wait: # want custom-method "custom method"
    get: {}
