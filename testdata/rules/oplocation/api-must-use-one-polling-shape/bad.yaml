openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          description: Encoding has begun.
          headers:
            Operation-Location:
              schema: {type: string}
            Location: # want header "another way of polling"
              schema: {type: string}
