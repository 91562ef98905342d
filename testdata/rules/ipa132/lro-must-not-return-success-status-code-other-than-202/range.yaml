openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202": {}
        2XX: {} # want "2XX beside"
