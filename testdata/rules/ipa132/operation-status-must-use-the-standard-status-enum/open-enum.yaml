openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status: # want values:status "has no enum.*remove the branch that allows any value"
          anyOf:
            - type: string
            - enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]
