# The name settles it, whatever the path ends in.
openapi: 3.1.0
paths:
  /videos/by-tag/{tag}:
    get: {operationId: ListTagged, responses: {"202": {}}} # want long-running "declares a 202"
