# It may be required in one branch.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        retryAfterSeconds: {type: number}
      oneOf:
        - required: [retryAfterSeconds]
        - required: [resultHref]
