openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        Status: {type: string} # want missing:status `standard name is "status"`
