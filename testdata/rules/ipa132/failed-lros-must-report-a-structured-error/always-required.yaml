openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [error] # want always-required:error `always requires "error"`
      properties:
        error:
          required: [code, message, retryable]
          properties:
            code: {type: string}
            message: {type: string}
            retryable: {type: boolean}
