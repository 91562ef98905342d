openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          description: Encoding has begun.
          headers: # want missing:Retry-After "no Retry-After header"
            Operation-Location:
              schema: {type: string}
