openapi: 3.1.0
paths:
  /videos/operations/{id}:
    get:
      responses: # want schema "no 200"
        default: {content: {application/json: {schema: {$ref: "#/components/schemas/OperationResponse"}}}}
components:
  schemas:
    OperationResponse: {}
