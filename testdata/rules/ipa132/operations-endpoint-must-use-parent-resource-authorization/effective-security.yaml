# The document's security holds where an operation has none of its own.
swagger: "2.0"
security: [{key: []}]
paths:
  /videos:
    get: {}
  /videos/operations:
    get: {security: []} # want security "no security"
  /videos/operations/{id}:
    get: {security: [{key: []}]}
