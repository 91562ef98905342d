# The path item could hold the parent's GET, so there is no verdict.
openapi: 3.1.0
paths:
  /videos: {$ref: "#/nowhere"} # want failure "nowhere"
  /videos/{id}:
    get: {security: [{oauth: [read]}]}
  /videos/operations:
    get: {security: [{oauth: [list]}]}
