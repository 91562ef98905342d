# It covers a field that is missing or not required, and nothing else.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-required-fields: It predates the guideline.
      required: [operationId] # want excepted not-required:status "not require"
      properties:
        status: {enum: [DONE]} # want values:status "DONE"
