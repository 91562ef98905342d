openapi: 3.1.0
paths:
  /quota:
    get: {operationId: getQuota, responses: {"202": {}}}
  /videos:search:
    get: {operationId: searchVideos, responses: {"202": {}}}
  /videos/{id}:
    get: {operationId: fetchVideo, responses: {"202": {}}}
