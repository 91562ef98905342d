# Before 3.1, what stands beside $ref is ignored.
openapi: 3.0.3
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status: # want values:status "no enum"
          $ref: "#/components/schemas/Word"
          enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]
    Word: {type: string}
