openapi: 3.1.0
paths:
  /exports:
    post: {responses: {"202": {description: Started.}}}
  /jobs/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties: # want missing:id `has no "id"`
                  state: {}
