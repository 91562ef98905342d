openapi: 3.2.0
paths:
  /videos/operations/{id}: {get: {}, head: {}, options: {}, trace: {}, query: {}}
