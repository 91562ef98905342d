openapi: 3.1.0
paths:
  /videos/{videoId}:
    get:
      responses:
        "200": {description: The video.}
