openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        retryAfterSeconds: {type: integer}
      example:
        status: SUCCEEDED
        retryAfterSeconds: 5 # want warning example/present:retryAfterSeconds "example.*although"
