openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status:
          type: string
          enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELLED, SUPERSEDED] # want values:status `the standard value is "CANCELED"`
