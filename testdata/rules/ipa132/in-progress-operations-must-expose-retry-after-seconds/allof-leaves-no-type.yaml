openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        retryAfterSeconds: {allOf: [{type: integer}, {type: string}]} # want type:retryAfterSeconds "has types that exclude each other"
