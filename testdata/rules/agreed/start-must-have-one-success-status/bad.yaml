# The convention has other-success: forbidden.
openapi: 3.1.0
paths:
  /exports:
    post:
      responses:
        "202": {description: Started.}
        "200": {description: Done at once.} # want code:200 "declares 200 beside 202"
