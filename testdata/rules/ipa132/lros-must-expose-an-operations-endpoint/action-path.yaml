# Only a literal after a parameter, with no GET and nothing beneath it, is an action.
openapi: 3.1.0
paths:
  /videos/{id}/publish:
    post: {responses: {"202": {}}}
  /videos/{id}/poster:
    get: {}
    put: {responses: {"202": {}}} # want missing "/videos/.id./poster/operations"
  /videos/{id}/captions:
    post: {responses: {"202": {}}} # want missing "/videos/.id./captions/operations"
  /videos/{id}/captions/{language}: {}
  /videos/{id}/{version}:
    put: {responses: {"202": {}}} # want missing "no Operations endpoints|only at collection scope"
  /videos/import:
    post: {responses: {"202": {}}} # want missing "no Operations endpoints.*/videos/import/operations"
  /videos/operations: {get: {}}
  /videos/operations/{operationId}: {get: {}}
  /videos/{id}/operations: {get: {}}
  /videos/{id}/operations/{operationId}: {get: {}}
