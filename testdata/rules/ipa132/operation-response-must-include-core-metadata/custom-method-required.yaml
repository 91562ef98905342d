openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [operationId, operationType, customMethod, createdAt, updatedAt] # want always-required:customMethod `always requires "customMethod"`
      properties:
        operationId: {type: string}
        operationType: {enum: [CREATE, UPDATE, DELETE, CUSTOM]}
        customMethod: {type: string}
        createdAt: {format: date-time}
        updatedAt: {format: date-time}
