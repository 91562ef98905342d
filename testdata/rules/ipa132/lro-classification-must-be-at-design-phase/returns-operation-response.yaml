openapi: 3.1.0
paths:
  /videos/{id}:
    patch:
      responses:
        "200": # want warning undeclared "returns the OperationResponse"
          content:
            application/json:
              schema: {$ref: "#/components/schemas/OperationResponse"}
components:
  schemas:
    OperationResponse: {type: object}
