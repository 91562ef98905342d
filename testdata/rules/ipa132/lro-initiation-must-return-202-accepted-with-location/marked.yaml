# A mark makes an LRO, which then needs a 202.
openapi: 3.1.0
paths:
  /videos/{id}:
    post:
      x-xgen-long-running-operation: true
      responses: {"200": {}} # want no-202 "no 202"
    put:
      x-xgen-long-running-operation: {legacy: false}
      responses: {2XX: {headers: {Location: {}}}} # want no-202 "no 202"
    patch:
      x-ms-long-running-operation: true
      responses: {default: {}} # want no-202 "no 202"
