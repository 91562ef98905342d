openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "201":
          description: Encoding has begun.
          headers:
            Operation-Location: # want warning undeclared "declares no 202"
              schema: {type: string}
