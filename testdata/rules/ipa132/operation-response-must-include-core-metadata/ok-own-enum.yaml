# A field with no standard values may have its own.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [operationId, operationType, createdAt, updatedAt]
      properties:
        operationId: {type: string}
        operationType: {enum: [CREATE, UPDATE, DELETE, CUSTOM]}
        customMethod: {enum: [encode, publish]}
        createdAt: {format: date-time}
        updatedAt: {format: date-time}
