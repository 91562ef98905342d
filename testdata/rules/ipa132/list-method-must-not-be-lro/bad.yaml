openapi: 3.1.0
paths:
  /videos:
    get:
      operationId: listVideos
      responses:
        "202": {description: The list is being built.} # want long-running "must answer at once"
