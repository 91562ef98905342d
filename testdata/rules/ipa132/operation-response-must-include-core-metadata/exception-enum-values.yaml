# It covers the values of an enum, and nothing else.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-use-standard-enum-values: It predates the guideline.
      required: [operationId, operationType, createdAt, updatedAt]
      properties: # want missing:customMethod `no "customMethod"`
        operationId: {type: string}
        createdAt: {format: date-time}
        updatedAt: {format: date-time}
        operationType: {enum: [ENCODE]} # want excepted values:operationType "ENCODE"
