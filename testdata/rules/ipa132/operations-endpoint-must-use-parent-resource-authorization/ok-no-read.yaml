openapi: 3.1.0
paths:
  /videos:
    post: {security: [{oauth: [write]}]}
  /videos:search:
    get: {security: [{oauth: [search]}]}
  /videos/operations:
    get: {security: [{oauth: [read]}]}
