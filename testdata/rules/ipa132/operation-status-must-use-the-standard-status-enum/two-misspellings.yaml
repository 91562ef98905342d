openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status:
          enum: [PENDING, INPROGRESS, SUCCEEDED, FAILED, CANCELLED, SUPERSEDED] # want values:status `"INPROGRESS" and "CANCELLED"`
