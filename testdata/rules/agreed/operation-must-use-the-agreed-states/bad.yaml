# The convention has the states running, done and broken.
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
                required: [state]
                properties:
                  state: {enum: [running, done, failed]} # want values:state "must have exactly the standard values"
