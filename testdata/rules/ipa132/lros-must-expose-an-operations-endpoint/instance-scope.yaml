# A create has no instance to poll beneath.
openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {}}} # want missing "no Operations endpoints"
  /videos/{id}/operations: {get: {}}
  /videos/{id}/operations/{operationId}: {get: {}}
