# It covers the fields of error, and nothing else.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-nested-object-structure: It predates the guideline.
      required: [error] # want always-required:error "always requires"
      properties:
        error:
          required: [code, message]
          properties: # want excepted missing:error.retryable `no "retryable"`
            code: {type: integer} # want type:error.code "must be a string"
            message: {type: string}
