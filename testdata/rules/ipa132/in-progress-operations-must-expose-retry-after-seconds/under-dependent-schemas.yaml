openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      dependentSchemas:
        progress:
          required: [retryAfterSeconds]
          properties:
            retryAfterSeconds: {type: boolean} # want type:retryAfterSeconds "is a boolean"
