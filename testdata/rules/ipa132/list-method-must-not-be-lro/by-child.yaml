openapi: 3.1.0
paths:
  /videos:
    get: {operationId: getVideos, responses: {"202": {}}} # want "declares a 202"
  /videos/{id}: {}
