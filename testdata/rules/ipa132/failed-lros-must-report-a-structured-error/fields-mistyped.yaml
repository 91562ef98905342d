openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error:
          required: [code, message, retryable]
          properties:
            code: {type: integer} # want type:error.code "code.*must be a string"
            message: {type: object} # want type:error.message "message.*must be a string"
            retryable: {type: string} # want type:error.retryable "retryable.*must be a boolean"
