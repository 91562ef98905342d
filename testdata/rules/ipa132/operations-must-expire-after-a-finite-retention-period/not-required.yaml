openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status] # want not-required:expiresAt `not require "expiresAt"`
      properties:
        expiresAt: {type: string, format: date-time}
