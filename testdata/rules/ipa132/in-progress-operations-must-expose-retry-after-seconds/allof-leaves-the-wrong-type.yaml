openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        retryAfterSeconds: {allOf: [{type: [integer, string]}, {type: string}]} # want type:retryAfterSeconds "is a string"
