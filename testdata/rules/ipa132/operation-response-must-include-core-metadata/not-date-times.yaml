openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [operationId, operationType, createdAt, updatedAt]
      properties:
        operationId: {type: string}
        operationType: {enum: [CREATE, UPDATE, DELETE, CUSTOM]}
        customMethod: {type: string}
        createdAt: {type: string} # want warning "date-time"
        updatedAt: {type: string, format: date} # want warning "date-time"
