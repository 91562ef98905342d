openapi: 3.1.0
paths:
  /videos:
    get:
      operationId: listVideos
      responses:
        "200": {description: One page of videos.}
