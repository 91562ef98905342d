openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties: # want `has no "error"`
        failure: {type: object}
