openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error:
          required: [code, message, retryable, retryStrategy, details] # want always-required:error.retryStrategy `requires "retryStrategy"` always-required:error.details `requires "details"`
          properties:
            code: {type: string}
            message: {type: string}
            retryable: {type: boolean}
            retryStrategy: {enum: [IMMEDIATE, BACKOFF, NONE]}
            details: {type: object}
