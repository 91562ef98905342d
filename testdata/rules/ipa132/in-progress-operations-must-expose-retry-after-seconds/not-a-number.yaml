swagger: "2.0"
definitions:
  OperationResponse:
    properties:
      retryAfterSeconds: {type: string} # want "is a string"
