openapi: 3.1.0
paths:
  /jobs/{id}:
    get: {responses: {"204": {}}}
