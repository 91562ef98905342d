openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties: # want missing:error `has no "error"; add it as an optional object with code, message and retryable$`
        failure: {type: object}
