# Without an LRO, the path may be about anything.
swagger: "2.0"
paths:
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      surgeon: {type: string}
