openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        Status: {type: string} # want `standard name is "status"`
