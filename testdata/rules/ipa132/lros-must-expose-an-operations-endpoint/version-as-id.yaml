openapi: 3.1.0
paths:
  /packages/{name}/versions/{version}:
    delete: # want missing "add GET /packages/{name}/versions/{version}/operations and"
      responses:
        "202": {description: Accepted.}
