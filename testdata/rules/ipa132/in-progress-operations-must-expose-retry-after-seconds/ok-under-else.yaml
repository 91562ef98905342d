openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      allOf:
        - if: {required: [resultHref]}
          else: {required: [retryAfterSeconds], properties: {retryAfterSeconds: {type: integer}}}
