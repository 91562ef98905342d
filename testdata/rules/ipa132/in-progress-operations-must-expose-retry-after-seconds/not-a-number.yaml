swagger: "2.0"
definitions:
  OperationResponse:
    properties:
      retryAfterSeconds: {type: string} # want type:retryAfterSeconds "is a string"
