openapi: 3.2.0
paths:
  /videos/operations:
    get:
      responses:
        "200":
          content:
            application/jsonl:
              itemSchema: {$ref: "#/components/schemas/OperationResponse"}
  /clips/operations:
    get:
      responses:
        "200": # want schema "returns a stream of Job"
          content:
            application/jsonl:
              itemSchema: {$ref: "#/components/schemas/Job"}
components:
  schemas:
    Job: {type: object}
    OperationResponse: {type: object}
