openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [retryAfterSeconds] # want "always requires"
      properties:
        retryAfterSeconds: {type: integer}
