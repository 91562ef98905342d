openapi: 3.1.0
paths:
  /videos/operations/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema: {$ref: "#/components/schemas/OperationResponse"}
              examples:
                done: {value: {status: DONE}} # want warning example/malformed:status "example.*DONE"
                linked: {value: {$ref: done.json}}
                prose: {value: See the guide.}
  /videos/operations:
    get:
      responses:
        "200":
          content:
            application/json:
              schema: {properties: {results: {items: {$ref: "#/components/schemas/OperationResponse"}}}}
              example: {results: []}
  /clips/operations/{id}:
    get:
      responses:
        "200": {content: {application/json: {schema: {type: object}, example: {status: DRAFT}}}}
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status: {enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]}
