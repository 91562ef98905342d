# A singleton beneath the resource is no action on it.
swagger: "2.0"
paths:
  /videos/{id}:
    get: {responses: {"200": {schema: {properties: {operationStatus: {}}}}}}
  /videos/{id}/poster:
    get: {}
    put: {responses: {"202": {}}}
