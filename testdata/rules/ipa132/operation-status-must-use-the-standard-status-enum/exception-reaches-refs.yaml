# On a schema, it covers the schemas that this one refers to.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception: {IPA-132-operation-status-must-use-the-standard-status-enum: Clients know these values.}
      required: [status]
      properties:
        status: {$ref: "#/components/schemas/Status"}
    Status:
      enum: [PENDING, DONE] # want excepted values:status "DONE"
