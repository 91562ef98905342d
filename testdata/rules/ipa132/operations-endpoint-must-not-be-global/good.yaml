openapi: 3.1.0
paths:
  /v1/videos:
    post: {operationId: createVideo}
  /v1/videos/operations/{operationId}:
    get: {operationId: getVideoOperation}
