# It covers the values of an enum, and nothing else.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-use-standard-enum-values: It predates the guideline.
      properties:
        error:
          required: [code, message]
          properties: # want missing:error.retryable `no "retryable"`
            code: {type: string}
            message: {type: string}
            retryStrategy: {enum: [LATER]} # want excepted values:error.retryStrategy "LATER"
