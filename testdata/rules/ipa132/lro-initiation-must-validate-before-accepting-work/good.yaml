openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202": {description: Encoding has begun.}
        "400": {description: The source is not a video.}
        "403": {description: The caller may not upload.}
