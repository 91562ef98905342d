openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status: {type: string} # want values:status "no enum"
