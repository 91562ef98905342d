openapi: 3.1.0
paths:
  /videos:
    post:
      responses: # want warning no-4xx "no 4xx response"
        "202": {description: Encoding has begun.}
