# The convention has headers: [X-Trace].
openapi: 3.1.0
paths:
  /exports:
    post:
      responses:
        "202":
          headers: # want missing:X-Trace "has no X-Trace header"
            Location: {schema: {type: string}}
