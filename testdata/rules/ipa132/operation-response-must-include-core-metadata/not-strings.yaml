openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [operationId, operationType, createdAt, updatedAt]
      properties:
        operationId: {type: string}
        operationType: {type: integer} # want "must be a string"
        customMethod: {type: string}
        createdAt: {type: integer} # want "must be a string"
        updatedAt: {type: number} # want "must be a string"
