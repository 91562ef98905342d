# Either of two schemes is not both, and an empty requirement lets anyone in.
openapi: 3.1.0
paths:
  /videos:
    get: {security: [{key: []}, {oauth: []}]}
  /videos/operations:
    get: {security: [{key: [], oauth: []}]} # want security "key . oauth"
  /videos/operations/{id}:
    get: {security: [{key: []}, {oauth: []}, {}]} # want security "anonymous"
