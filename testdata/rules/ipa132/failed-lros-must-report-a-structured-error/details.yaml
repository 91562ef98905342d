openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error:
          required: [code, message, retryable]
          properties:
            code: {type: string}
            message: {type: string}
            retryable: {type: boolean}
            details: {type: array} # want type:error.details "details.*must be an object"
