# A schema is judged with the most signs that any of its reads shows.
swagger: "2.0"
paths:
  /featured:
    get: {responses: &video {"200": {schema: {$ref: "#/definitions/Video"}}}}
  /videos/{id}:
    get: {responses: *video}
    put: {responses: {"202": {}}}
  /videos:
    get: {responses: {"200": {schema: {items: {$ref: "#/definitions/Video"}}}}}
definitions:
  Video:
    properties:
      operationStatus: {} # want property:operationStatus "conveys"
