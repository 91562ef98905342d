# It covers the values of an enum, and nothing else.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-use-standard-enum-values: It predates the guideline.
      required: [operationId] # want not-required:status "not require"
      properties:
        status: {enum: [DONE]} # want excepted values:status "DONE"
