openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          description: Encoding has begun.
          headers: # want missing:x-ms-request-id "no x-ms-request-id header"
            Operation-Location:
              schema: {type: string}
