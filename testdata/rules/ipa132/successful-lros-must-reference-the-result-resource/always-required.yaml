openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [resultHref] # want warning always-required:resultHref "always requires"
      properties:
        resultHref: {type: string}
