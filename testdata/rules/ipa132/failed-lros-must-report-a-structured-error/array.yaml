swagger: "2.0"
definitions:
  OperationResponse:
    properties:
      error: {type: array, items: {type: object}} # want "must be an object"
