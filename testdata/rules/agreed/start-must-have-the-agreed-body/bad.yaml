# The convention has body: forbidden.
openapi: 3.1.0
paths:
  /exports:
    post:
      responses:
        "202":
          content: # want body "declares a body"
            application/json: {schema: {type: object}}
