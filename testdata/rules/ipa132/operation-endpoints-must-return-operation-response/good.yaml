openapi: 3.1.0
paths:
  /videos/operations/{operationId}:
    get:
      responses:
        "200":
          description: How the encoding is going.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/OperationResponse"}
components:
  schemas:
    OperationResponse: {type: object}
