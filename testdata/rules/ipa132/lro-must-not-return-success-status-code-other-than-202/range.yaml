openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202": {}
        2XX: {} # want code:2XX "2XX beside"
