# One cause, one finding.
openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          content: # want body "declares a body"
            application/vnd.videos.v2+json: {}
            application/json: {schema: {type: object}}
            application/xml: {schema: {type: object}}
