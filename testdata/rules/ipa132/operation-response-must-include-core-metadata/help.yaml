# It says how each kind of field is declared.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        operationId: {type: integer} # want type:operationId "make it a required string$"
        operationType: {type: integer} # want type:operationType `a required string with enum \[CREATE, UPDATE, DELETE, CUSTOM\]$`
        customMethod: {type: integer} # want type:customMethod "make it an optional string$"
        createdAt: {type: integer} # want type:createdAt "a required string with format date-time$"
        updatedAt: {$ref: "#/components/schemas/Epoch"} # want type:updatedAt "must be a string"
    Epoch: {type: integer}
