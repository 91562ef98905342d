# The hunt for evidence passes over what it cannot read.
openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "200": {$ref: "#/nowhere"}
        "201": {content: {application/json: {schema: {$ref: "#/nowhere"}}}}
