openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error:
          properties: # want missing:error.code `no "code"` missing:error.message `no "message"` missing:error.retryable `no "retryable"`
            reason: {type: string}
