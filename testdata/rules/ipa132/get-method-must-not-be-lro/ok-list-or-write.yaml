openapi: 3.1.0
paths:
  /videos:
    get: {operationId: listVideos, responses: {"202": {}}}
  /videos/{id}:
    put: {responses: {"202": {}}}
    get: {responses: {2XX: {}, default: {}}}
