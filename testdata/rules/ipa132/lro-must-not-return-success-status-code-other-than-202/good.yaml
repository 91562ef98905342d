openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202": {description: Encoding has begun.}
