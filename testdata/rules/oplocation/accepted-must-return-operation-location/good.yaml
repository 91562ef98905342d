openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          description: Encoding has begun.
          headers:
            Operation-Location:
              schema: {type: string, format: uri}
              example: https://api.example.com/operations/1
