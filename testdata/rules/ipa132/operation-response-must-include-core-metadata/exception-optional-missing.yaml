# It covers a conditional field that is missing or always required, and nothing else.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-optional-fields: It predates the guideline.
      required: [operationId, operationType, createdAt, updatedAt]
      properties: # want excepted missing:customMethod `no "customMethod"` missing:updatedAt `no "updatedAt"`
        operationId: {type: string}
        createdAt: {format: date-time}
        operationType: {enum: [CREATE, UPDATE, DELETE, CUSTOM]}
