# The resource is read flattened.
openapi: 3.1.0
paths:
  /videos/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                allOf:
                  - properties: {operationStatus: {}} # want property:operationStatus "operationStatus"
                oneOf:
                  - properties: {title: {}}
                  - properties: {operationError: {}} # want property:operationError "operationError"
    put: {responses: {"202": {}}}
  /clips/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  encoding: # want property:encoding "is an OperationResponse"
                    anyOf: [{$ref: "#/components/schemas/OperationResponse"}, {type: "null"}]
components:
  schemas:
    OperationResponse: {}
