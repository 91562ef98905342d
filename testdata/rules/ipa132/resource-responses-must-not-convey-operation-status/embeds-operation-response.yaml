# That is enough alone.
swagger: "2.0"
paths:
  /videos/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Video"}}}}
definitions:
  Video:
    properties:
      encoding: {$ref: "#/definitions/OperationResponse"} # want property:encoding "is an OperationResponse"
      upload: {allOf: [{$ref: "#/definitions/OperationResponse"}]} # want property:upload "is an OperationResponse"
  OperationResponse: {}
