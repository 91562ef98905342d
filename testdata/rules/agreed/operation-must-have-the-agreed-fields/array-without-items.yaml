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
                required: [id]
                properties:
                  id: {}
                  problems: {type: array} # want type:problems "an array of objects with code"
