# Each of these falls short of being a List.
openapi: 3.1.0
paths:
  /quota:
    get: {operationId: getQuota, responses: {"202": {}}} # want "GET /quota"
  /health:
    get: {responses: {"202": {}}} # want "GET /health"
  /videos:search:
    get: {operationId: searchVideos, responses: {"202": {}}} # want "GET /videos:search"
  /videos/{id}:
    get: {operationId: fetchVideo, responses: {"202": {}}} # want "GET /videos/"
