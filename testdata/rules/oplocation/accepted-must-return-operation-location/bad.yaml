openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          description: Encoding has begun.
          headers:
            Operation-Location: # want relative "not an absolute URL"
              schema: {type: string}
              example: /operations/1
