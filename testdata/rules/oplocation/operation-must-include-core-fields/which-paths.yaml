# Any path that ends in /operations/{id}, and no other.
swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations:
    get: {responses: {"200": {schema: {items: {type: object}}}}}
  /operations/{id}/logs:
    get: {responses: {"200": {schema: {type: object}}}}
  /operations/media/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties: {status: {}, createdAt: {}, lastUpdatedAt: {}, error: {}} # want missing:id `no "id"`
