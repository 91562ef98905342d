openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties: # want missing:operationId `no "operationId"` missing:operationType `no "operationType"` missing:customMethod `no "customMethod"` missing:createdAt `no "createdAt"` missing:updatedAt `no "updatedAt"`
        id: {type: string}
