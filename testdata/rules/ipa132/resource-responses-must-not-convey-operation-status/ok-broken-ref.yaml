# The hunt for evidence passes over what it cannot read.
swagger: "2.0"
paths:
  /videos:
    get: {responses: {"200": {schema: {$ref: "#/nowhere"}}}}
  /videos/{id}:
    get: {responses: {"200": {schema: {properties: {owner: {$ref: "#/nowhere"}}}}}}
    put: {responses: {"202": {}}}
