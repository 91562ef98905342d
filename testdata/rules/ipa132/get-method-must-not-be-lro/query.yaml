openapi: 3.2.0
paths:
  /videos/{id}:
    query: {responses: {"202": {}}} # want long-running "QUERY /videos"
