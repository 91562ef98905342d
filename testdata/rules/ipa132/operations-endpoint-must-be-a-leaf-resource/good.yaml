openapi: 3.1.0
paths:
  /videos/{videoId}/operations/{operationId}:
    get: {operationId: getVideoOperation}
  /videos/{videoId}/thumbnails:
    get: {operationId: listThumbnails}
