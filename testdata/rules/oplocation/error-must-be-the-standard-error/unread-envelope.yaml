openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202": {}
        "400":
          content:
            application/json:
              schema:
                properties:
                  error: {$ref: "#/gone"} # want failure "gone"
  /operations/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  error:
                    properties: {code: {}, message: {}, target: {}, innerError: {}}
