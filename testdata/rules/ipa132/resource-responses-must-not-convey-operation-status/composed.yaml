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
                  - properties: {operationStatus: {}} # want "operationStatus"
                oneOf:
                  - properties: {title: {}}
                  - properties: {operationError: {}} # want "operationError"
    put: {responses: {"202": {}}}
  /clips/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  encoding: # want "is an OperationResponse"
                    anyOf: [{$ref: "#/components/schemas/OperationResponse"}, {type: "null"}]
components:
  schemas:
    OperationResponse: {}
