openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [operationId, operationType, createdAt, updatedAt]
      properties:
        operationId: {type: string}
        operationType: {enum: [CREATE, UPDATE, DELETE, CUSTOM]}
        customMethod: {type: string}
        createdAt: {type: string} # want warning format:createdAt "date-time"
        updatedAt: {type: string, format: date} # want warning format:updatedAt "date-time"
