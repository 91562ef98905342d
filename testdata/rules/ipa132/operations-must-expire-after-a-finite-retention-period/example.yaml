openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [expiresAt]
      properties:
        expiresAt: {type: string, format: date-time}
      examples:
        - expiresAt: 2030-04-01T09:00:00Z
        - expiresAt: next month # want warning example/malformed:expiresAt "example.*RFC 3339"
