openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [createdAt]
      properties: # want missing:expiresAt `has no "expiresAt"`
        createdAt: {type: string, format: date-time}
