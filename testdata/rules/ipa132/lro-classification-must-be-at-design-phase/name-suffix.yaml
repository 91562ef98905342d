# A longer name counts only with both operationId and status.
swagger: "2.0"
paths:
  /encodings:
    post:
      responses:
        "200": {schema: {$ref: "#/definitions/EncodeOperationResponse"}} # want warning undeclared "OperationResponse"
  /surgeries:
    post:
      responses:
        "200": {schema: {$ref: "#/definitions/KneeOperationResponse"}}
  /sums:
    post:
      responses:
        "200": {schema: {$ref: "#/definitions/MathOperationResponse"}}
definitions:
  EncodeOperationResponse: {properties: {operationId: {}, status: {}}}
  KneeOperationResponse: {properties: {status: {}}}
  MathOperationResponse: {properties: {operationId: {}}}
