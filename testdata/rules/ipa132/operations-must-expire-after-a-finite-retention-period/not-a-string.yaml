swagger: "2.0"
definitions:
  OperationResponse:
    required: [expiresAt]
    properties:
      expiresAt: {type: integer} # want type:expiresAt "must be a string"
