openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error: {type: string} # want type:error "must be an object"
