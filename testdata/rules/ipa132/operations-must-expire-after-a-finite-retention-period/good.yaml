openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [createdAt, expiresAt]
      properties:
        createdAt: {type: string, format: date-time}
        expiresAt: {type: string, format: date-time}
