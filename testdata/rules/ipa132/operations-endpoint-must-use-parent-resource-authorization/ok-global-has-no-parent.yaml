openapi: 3.1.0
paths:
  /v1/{name}:
    get: {security: [{oauth: [read]}]}
  /v1/operations:
    get: {security: [{oauth: [admin]}]}
