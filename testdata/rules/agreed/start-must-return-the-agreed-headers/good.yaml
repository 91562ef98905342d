openapi: 3.1.0
paths:
  /exports:
    post:
      responses:
        "202":
          headers:
            Location: {schema: {type: string}}
            X-Trace: {schema: {type: string}}
