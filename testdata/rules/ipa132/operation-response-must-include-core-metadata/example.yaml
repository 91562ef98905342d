openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [operationId, operationType, createdAt, updatedAt]
      properties:
        operationId: {type: string}
        operationType: {enum: [CREATE, UPDATE, DELETE, CUSTOM]}
        customMethod: {type: string}
        createdAt: {format: date-time}
        updatedAt: {format: date-time}
      example: # want warning example/missing:updatedAt `example has no "updatedAt"`
        operationId: "1"
        operationType: CREATE
        createdAt: 2030-03-01T09:00:00Z
