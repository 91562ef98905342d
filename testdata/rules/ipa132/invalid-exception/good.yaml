openapi: 3.1.0
paths:
  /videos:
    post:
      x-xgen-IPA-exception:
        xgen-IPA-132-lros-must-expose-an-operations-endpoint: A webhook reports the end.
      responses:
        "202": {description: Encoding has begun.}
