# It covers a conditional field that is missing or always required, and nothing else.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-optional-fields: It predates the guideline.
      required: [retryAfterSeconds] # want excepted always-required:retryAfterSeconds "always requires"
      properties:
        retryAfterSeconds: {type: integer}
