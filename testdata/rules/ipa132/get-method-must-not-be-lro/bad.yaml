openapi: 3.1.0
paths:
  /videos/{videoId}:
    get:
      responses:
        "200": {description: The video.}
        "202": {description: Ask again later.} # want long-running "must answer at once"
