# It covers a conditional field that is missing or always required, and nothing else.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-optional-fields: It predates the guideline.
      required: [operationId, operationType, createdAt, updatedAt, customMethod] # want excepted always-required:customMethod "always requires"
      properties:
        operationId: {type: string}
        createdAt: {format: date-time}
        updatedAt: {format: date-time}
        operationType: {enum: [CREATE, UPDATE, DELETE, CUSTOM]}
        customMethod: {type: string}
