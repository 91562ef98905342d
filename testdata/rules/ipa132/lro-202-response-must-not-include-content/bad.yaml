openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          description: Encoding has begun.
          headers:
            Location:
              schema: {type: string}
          content: # want body "declares a body"
            application/json:
              schema: {type: object}
