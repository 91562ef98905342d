openapi: 3.1.0
paths:
  /videos/{id}:
    get:
      x-xgen-long-running-operation: true # want long-running "marked"
  /channels/{id}:
    get:
      x-ms-long-running-operation: true # want long-running "marked"
