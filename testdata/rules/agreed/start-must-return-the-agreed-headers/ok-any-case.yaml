openapi: 3.1.0
paths:
  /exports:
    post:
      responses:
        "202": {headers: {x-trace: {}}}
