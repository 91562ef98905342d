# A parent with no GET is read through its instance.
openapi: 3.1.0
paths:
  /videos:
    post: {security: [{oauth: [write]}]}
  /videos/{id}:
    get: {security: [{oauth: [read]}]}
  /videos/operations:
    get: {security: [{oauth: [write]}]} # want security "same security as GET /videos/.id."
