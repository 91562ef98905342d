openapi: 3.1.0
servers:
  - url: http://localhost:8080
  - url: https://{region}.example.com/{base}/
    variables: {region: {default: eu}, base: {default: v1/videos}}
paths:
  /{id}: {get: {}}
  /operations: {get: {}}
