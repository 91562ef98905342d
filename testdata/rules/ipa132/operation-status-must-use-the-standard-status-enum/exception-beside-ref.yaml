# Even in 3.0, which ignores whatever else stands there.
openapi: 3.0.3
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status:
          $ref: "#/components/schemas/Status"
          x-xgen-IPA-exception: {IPA-132-operation-status-must-use-the-standard-status-enum: Clients know these values.}
    Status:
      enum: [PENDING, DONE] # want excepted values:status "DONE"
