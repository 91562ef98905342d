openapi: 3.1.0
paths:
  /channels/{channelId}/videos/{videoId}:
    get: {operationId: getVideo}
  /videos/{videoId}/operations: # want parent "not a resource"
    get: {operationId: listVideoOperations}
