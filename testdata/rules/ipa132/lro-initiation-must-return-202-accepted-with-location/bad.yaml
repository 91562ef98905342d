openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202": # want missing:Location "no Location header"
          description: Encoding has begun.
