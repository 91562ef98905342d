openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error:
          required: [code, message, retryable]
          properties:
            code: {type: string}
            message: {type: string}
            retryable: {type: boolean}
            retryStrategy: {enum: [IMMEDIATE, BACKOFF]} # want values:error.retryStrategy `lacks "NONE"`
