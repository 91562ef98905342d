openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error:
          required: [] # want warning `"code"` warning `"message"` warning `"retryable"`
          properties:
            code: {type: string}
            message: {type: string}
            retryable: {type: boolean}
