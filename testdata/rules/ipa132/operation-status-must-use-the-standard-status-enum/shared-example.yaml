# Two endpoints that return the schema give one finding on its example.
swagger: "2.0"
paths:
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/OperationResponse"}}}}
  /clips/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/OperationResponse"}}}}
definitions:
  OperationResponse:
    required: [status]
    properties:
      status: {enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]}
    example: {status: DONE} # want warning example/malformed:status "DONE"
