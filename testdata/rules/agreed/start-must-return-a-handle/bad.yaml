# The convention has handle: {header: Location}.
openapi: 3.1.0
paths:
  /exports:
    post:
      responses:
        "202": {description: Started.} # want missing:Location "has no Location header"
