openapi: 3.1.0
paths:
  /videos:
    get: {operationId: getVideos, responses: {"202": {}}} # want long-running "declares a 202"
  /videos/{id}: {}
