openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "201": {headers: {Location: {}}}
        "202": {headers: {Operation-Location: {}}}
