openapi: 3.1.0
paths:
  /exports:
    post:
      responses:
        "202": {description: Started. The job may have ended already.}
