openapi: 3.1.0
paths:
  /v1/videos:
    post: {operationId: createVideo}
  /v1/operations/{operationId}: # want global "no parent resource"
    get: {operationId: getOperation}
