# However many endpoints and schemas use the enum.
swagger: "2.0"
paths:
  /videos/operations:
    get: {responses: {"200": {schema: {items: {$ref: "#/definitions/OperationResponse"}}}}}
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {allOf: [{$ref: "#/definitions/OperationResponse"}, {properties: {codec: {}}}]}}}}
definitions:
  OperationResponse:
    required: [status]
    properties:
      status: {$ref: "#/definitions/Status"}
  Status:
    enum: [PENDING, DONE] # want values:status "DONE"
