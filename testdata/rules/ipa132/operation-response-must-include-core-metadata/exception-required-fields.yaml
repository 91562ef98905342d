# It covers a field that is missing or not required, and nothing else.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-required-fields: It predates the guideline.
      required: [operationId, operationType] # want excepted not-required:createdAt `not require "createdAt"`
      properties: # want excepted missing:updatedAt `no "updatedAt"`
        operationId: {type: integer} # want type:operationId "must be a string"
        operationType: {enum: [CREATE, UPDATE, DELETE, CUSTOM]}
        customMethod: {type: string}
        createdAt: {format: date-time}
