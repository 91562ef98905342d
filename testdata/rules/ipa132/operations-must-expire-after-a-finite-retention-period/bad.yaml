openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [createdAt]
      properties: # want `has no "expiresAt"`
        createdAt: {type: string, format: date-time}
