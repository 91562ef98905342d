openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      example: {status: FAILED} # want warning example/missing:error `example has no "error"`
      properties:
        error:
          required: [code, message, retryable]
          properties:
            code: {type: string}
            message: {type: string}
            retryable: {type: boolean}
