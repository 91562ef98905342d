# A long-running read is not an LRO, so it has this one finding.
# all rules
openapi: 3.1.0
paths:
  /videos/{id}:
    get:
      responses:
        "200": {}
        "202": {content: {application/json: {schema: {type: object}}}} # want long-running "declares a 202"
