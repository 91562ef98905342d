# Location names what was created, and only a 2xx is evidence.
openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "201": {headers: {Location: {}}}
        "409": {headers: {Operation-Location: {}}}
