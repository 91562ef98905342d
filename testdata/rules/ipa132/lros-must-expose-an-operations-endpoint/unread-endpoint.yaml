# The path item could hold the GET, so there is no verdict.
openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {}}}
  /videos/operations: {get: {}}
  /videos/operations/{id}: {$ref: "#/nowhere"} # want failure "nowhere"
  /channels:
    post: {responses: {"202": {}}}
  /channels/operations: {$ref: "#/elsewhere"} # want failure "elsewhere"
  /channels/operations/{id}: {get: {}}
