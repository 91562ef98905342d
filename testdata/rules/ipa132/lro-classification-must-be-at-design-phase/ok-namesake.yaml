openapi: 3.1.0
paths:
  /roles:
    post:
      responses:
        "200":
          content:
            application/json:
              schema: {$ref: "#/components/schemas/OperationResponse"}
components:
  schemas:
    OperationResponse:
      properties:
        name: {type: string}
        permission: {type: string}
