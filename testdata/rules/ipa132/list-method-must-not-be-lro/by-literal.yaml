# A literal ends the path, and the name does not start with get.
openapi: 3.1.0
paths:
  /videos:
    get: {operationId: browseVideos, responses: {"202": {}}} # want long-running "declares a 202"
