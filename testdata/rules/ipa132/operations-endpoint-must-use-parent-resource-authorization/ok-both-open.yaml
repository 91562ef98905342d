openapi: 3.1.0
paths:
  /videos:
    get: {}
  /videos/operations:
    get: {security: [{}]}
