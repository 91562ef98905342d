openapi: 3.1.0
paths:
  /videos:
    post: # want missing "no Operations endpoints"
      responses:
        "202": {description: Encoding has begun.}
