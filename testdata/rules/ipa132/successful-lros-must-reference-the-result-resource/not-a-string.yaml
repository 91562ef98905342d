swagger: "2.0"
definitions:
  OperationResponse:
    properties:
      resultHref: {type: object} # want "must be a string"
