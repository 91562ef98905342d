swagger: "2.0"
paths:
  /videos/operations:
    get:
      responses:
        "200":
          schema: {type: array, items: {$ref: "#/definitions/Job"}} # want warning name "Job.*not its name"
  /videos/operations/{id}:
    get:
      responses:
        "200":
          schema: {properties: {operationId: {}, status: {}}} # want warning name "inline.*not its name"
definitions:
  Job: {properties: {operationId: {}, status: {}}}
