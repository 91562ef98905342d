openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-required-fields: It predates the rule.
      required: [operationId, operationType, createdAt]
      properties: # want excepted missing:updatedAt `has no "updatedAt"` missing:customMethod `has no "customMethod"`
        operationId: {}
        operationType: {enum: [CREATE, UPDATE, DELETE, CUSTOM]}
        createdAt: {format: date-time}
