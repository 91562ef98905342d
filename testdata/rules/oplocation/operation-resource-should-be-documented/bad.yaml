openapi: 3.1.0
paths: # want warning missing "no operation resource"
  /videos:
    post:
      responses:
        "202": {description: Encoding has begun.}
