openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error: {type: string} # want "must be an object"
