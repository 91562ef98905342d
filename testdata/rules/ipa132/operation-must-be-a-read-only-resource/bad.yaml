openapi: 3.1.0
paths:
  /videos/operations/{operationId}:
    get: {operationId: getVideoOperation}
    delete: {operationId: deleteVideoOperation} # want method "changes an Operation"
