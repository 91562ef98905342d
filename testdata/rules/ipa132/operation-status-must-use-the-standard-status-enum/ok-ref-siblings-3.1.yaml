# From 3.1 on, what stands beside $ref applies.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status:
          $ref: "#/components/schemas/Word"
          enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]
    Word: {type: string}
