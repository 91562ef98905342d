# The name may be anywhere on the chain of $ref and allOf.
swagger: "2.0"
paths:
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Encoding"}}}}
definitions:
  Encoding: {allOf: [{properties: {codec: {}}}, {$ref: "#/definitions/Job"}]}
  Job: {$ref: "#/definitions/OperationResponse"}
  OperationResponse: {}
