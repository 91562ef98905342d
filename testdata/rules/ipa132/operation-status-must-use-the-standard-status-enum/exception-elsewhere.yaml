# One on an operation does not reach the schema, which has other users.
swagger: "2.0"
paths:
  /videos/operations/{id}:
    get:
      x-xgen-IPA-exception: {IPA-132-operation-status-must-use-the-standard-status-enum: Clients know these values.}
      responses: {"200": {schema: {$ref: "#/definitions/OperationResponse"}}}
definitions:
  OperationResponse:
    required: [status]
    properties:
      status: {enum: [PENDING, DONE]} # want values:status "DONE"
