openapi: 3.1.0
paths:
  /channels/{channelId}/videos/{videoId}:
    get: {operationId: getVideo}
  /channels/{channelId}/videos/{videoId}/operations:
    get: {operationId: listVideoOperations}
