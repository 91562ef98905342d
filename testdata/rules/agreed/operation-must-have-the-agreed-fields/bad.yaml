# The convention has id: {type: string, required: true}.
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
                  id: {type: integer} # want type:id "it must be a string"
