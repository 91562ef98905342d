# all rules
openapi: 3.1.0
paths:
  /roles: {}
  /roles/operations:
    get:
      responses:
        "200":
          content:
            application/json:
              schema: # want schema "has none of its fields.*not-operations"
                items: {$ref: "#/components/schemas/OperationResponse"}
components:
  schemas:
    OperationResponse:
      properties:
        name: {type: string}
        permissionStatus: {type: string}
