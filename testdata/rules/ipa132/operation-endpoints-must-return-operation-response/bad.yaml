openapi: 3.1.0
paths:
  /videos/operations/{operationId}:
    get:
      responses:
        "200":
          description: The video so far.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Video"} # want schema "must return the OperationResponse"
components:
  schemas:
    Video: {type: object}
