openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties: # want missing:retryAfterSeconds `has no "retryAfterSeconds"`
        nextPollAt: {type: string, format: date-time}
