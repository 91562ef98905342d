openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "201": {description: The video was short and is ready.} # want code:201 "201 beside 202"
        "202": {description: Encoding has begun.}
