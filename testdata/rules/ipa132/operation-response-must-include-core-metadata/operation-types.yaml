openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [operationId, operationType, createdAt, updatedAt]
      properties:
        operationId: {type: string}
        operationType: {enum: [CREATE, UPDATE, DELETE]} # want values:operationType `lacks "CUSTOM"`
        customMethod: {type: string}
        createdAt: {format: date-time}
        updatedAt: {format: date-time}
