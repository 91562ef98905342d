openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties: # want `no "operationId"` `no "operationType"` `no "customMethod"` `no "createdAt"` `no "updatedAt"`
        id: {type: string}
