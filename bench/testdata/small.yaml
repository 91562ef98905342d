openapi: 3.0.3
info: {title: Small, version: "1"}
paths:
  /orders:
    post:
      responses:
        "202": {description: Accepted.}
