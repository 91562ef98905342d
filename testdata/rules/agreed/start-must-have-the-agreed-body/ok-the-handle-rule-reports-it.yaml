# convention: tasks.yaml
openapi: 3.1.0
paths:
  /exports:
    post:
      responses:
        "202": {}
