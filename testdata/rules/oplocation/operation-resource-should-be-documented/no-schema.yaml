openapi: 3.1.0
paths: # want warning missing "200 response of GET /operations/.id. a schema"
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {description: How the work is going.}}}
