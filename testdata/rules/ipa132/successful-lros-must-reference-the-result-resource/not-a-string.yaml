swagger: "2.0"
definitions:
  OperationResponse:
    properties:
      resultHref: {type: object} # want type:resultHref "must be a string"
