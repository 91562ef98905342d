# Each of these falls short of being a List.
openapi: 3.1.0
paths:
  /quota:
    get: {operationId: getQuota, responses: {"202": {}}} # want long-running "GET /quota"
  /health:
    get: {responses: {"202": {}}} # want long-running "GET /health"
  /videos:search:
    get: {operationId: searchVideos, responses: {"202": {}}} # want long-running "GET /videos:search"
  /videos/{id}:
    get: {operationId: fetchVideo, responses: {"202": {}}} # want long-running "GET /videos/"
