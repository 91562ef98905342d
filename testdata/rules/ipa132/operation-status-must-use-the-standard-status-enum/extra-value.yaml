openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status:
          enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED, PAUSED] # want values:status `has "PAUSED"; it must`
