openapi: 3.1.0
paths:
  /videos/{videoId}/operations/{operationId}:
    get: {operationId: getVideoOperation}
  /videos/{videoId}/operations/{operationId}/thumbnails: # want nested "more than an id"
    get: {operationId: listThumbnails}
