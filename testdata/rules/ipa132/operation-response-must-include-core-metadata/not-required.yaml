swagger: "2.0"
definitions:
  OperationResponse:
    required: [status] # want not-required:operationId `"operationId"` not-required:operationType `"operationType"` not-required:createdAt `"createdAt"` not-required:updatedAt `"updatedAt"`
    properties:
      operationId: {type: string}
      operationType: {enum: [CREATE, UPDATE, DELETE, CUSTOM]}
      customMethod: {type: string}
      createdAt: {format: date-time}
      updatedAt: {format: date-time}
