openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status:
          enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED] # want values:status `lacks "SUPERSEDED"`
