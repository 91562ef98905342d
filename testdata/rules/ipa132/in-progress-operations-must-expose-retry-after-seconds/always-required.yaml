openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [retryAfterSeconds] # want always-required:retryAfterSeconds "always requires"
      properties:
        retryAfterSeconds: {type: integer}
