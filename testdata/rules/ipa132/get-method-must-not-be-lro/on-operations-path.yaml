openapi: 3.1.0
paths:
  /videos/operations/{id}:
    get: {responses: {"202": {}}} # want long-running "must answer at once"
