openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        retryAfterSeconds: {allOf: [{type: number}, {type: integer}]}
