openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          description: Encoding has begun.
          headers: # want "no x-ms-request-id header"
            Operation-Location:
              schema: {type: string}
