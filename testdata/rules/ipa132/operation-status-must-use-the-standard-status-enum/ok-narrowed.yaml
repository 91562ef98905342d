# Of two enums in allOf, only the values in both are possible.
openapi: 3.0.3
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status:
          nullable: true
          allOf:
            - enum: [PENDING, IN_PROGRESS, PAUSED, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]
            - enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]
