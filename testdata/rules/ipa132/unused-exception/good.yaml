openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "201": {description: The video is ready.}
