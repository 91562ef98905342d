openapi: 3.1.0
paths:
  /videos/operations:
    get:
      responses:
        "200":
          content:
            application/hal+json:
              schema:
                properties:
                  _embedded:
                    properties:
                      operations: {items: {$ref: "#/components/schemas/operation-response.schema.json"}}
components:
  schemas:
    operation-response.schema.json: {type: object}
