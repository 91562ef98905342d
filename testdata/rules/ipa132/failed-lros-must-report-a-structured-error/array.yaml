swagger: "2.0"
definitions:
  OperationResponse:
    properties:
      error: {type: array, items: {type: object}} # want type:error "must be an object"
