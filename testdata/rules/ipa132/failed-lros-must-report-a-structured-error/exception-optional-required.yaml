# It covers a conditional field that is missing or always required, and nothing else.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-optional-fields: It predates the guideline.
      required: [error] # want excepted always-required:error "always requires"
      properties:
        error:
          required: [code, message]
          properties: # want missing:error.retryable `no "retryable"`
            code: {type: integer} # want type:error.code "must be a string"
            message: {type: string}
