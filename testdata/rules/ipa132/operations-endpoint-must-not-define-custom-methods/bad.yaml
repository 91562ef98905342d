openapi: 3.1.0
paths:
  /videos/operations/{operationId}:
    get: {operationId: getVideoOperation}
  /videos/operations/{operationId}:pause: # want custom-method "custom method"
    post: {operationId: pauseVideoOperation}
