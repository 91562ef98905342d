swagger: "2.0"
definitions:
  OperationResponse:
    required: [status] # want `"operationId"` `"operationType"` `"createdAt"` `"updatedAt"`
    properties:
      operationId: {type: string}
      operationType: {enum: [CREATE, UPDATE, DELETE, CUSTOM]}
      customMethod: {type: string}
      createdAt: {format: date-time}
      updatedAt: {format: date-time}
