openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [expiresAt]
      properties:
        expiresAt: {type: string, format: date} # want warning format:expiresAt "date-time"
