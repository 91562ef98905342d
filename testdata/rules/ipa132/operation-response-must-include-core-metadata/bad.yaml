openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [operationId, operationType, createdAt] # want not-required:updatedAt `does not require "updatedAt"`
      properties:
        operationId: {type: integer} # want type:operationId "must be a string"
        operationType: {type: string, enum: [CREATE, UPDATE, DELETE, CUSTOM]}
        customMethod: {type: string}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
