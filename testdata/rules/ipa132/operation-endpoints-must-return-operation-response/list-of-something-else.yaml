openapi: 3.1.0
paths:
  /videos/operations:
    get:
      responses:
        "200":
          content:
            application/json:
              schema: # want schema "returns a list of Job; it must return a list of OperationResponse"
                properties:
                  jobs: {items: {$ref: "#/components/schemas/Job"}}
components:
  schemas:
    Job: {type: object}
