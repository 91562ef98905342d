openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error:
          properties: # want `no "code"` `no "message"` `no "retryable"`
            reason: {type: string}
