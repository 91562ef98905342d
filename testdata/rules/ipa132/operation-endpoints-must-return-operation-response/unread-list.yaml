openapi: 3.1.0
paths:
  /videos/operations:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  results: {$ref: missing.yaml} # want failure "missing.yaml"
  /videos/{id}/operations:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  _embedded:
                    properties:
                      operations: {items: {$ref: gone.yaml}} # want failure "gone.yaml"
