openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error:
          required: [] # want warning not-required:error.code `"code"` warning not-required:error.message `"message"` warning not-required:error.retryable `"retryable"`
          properties:
            code: {type: string}
            message: {type: string}
            retryable: {type: boolean}
