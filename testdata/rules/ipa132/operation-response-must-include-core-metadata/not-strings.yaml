openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [operationId, operationType, createdAt, updatedAt]
      properties:
        operationId: {type: string}
        operationType: {type: integer} # want type:operationType "must be a string"
        customMethod: {type: string}
        createdAt: {type: integer} # want type:createdAt "must be a string"
        updatedAt: {type: number} # want type:updatedAt "must be a string"
