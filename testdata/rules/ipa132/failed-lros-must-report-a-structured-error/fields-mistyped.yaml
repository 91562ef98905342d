openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error:
          required: [code, message, retryable]
          properties:
            code: {type: integer} # want "code.*must be a string"
            message: {type: object} # want "message.*must be a string"
            retryable: {type: string} # want "retryable.*must be a boolean"
