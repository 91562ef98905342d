openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202": {$ref: "#/components/responses/Accepted"} # want body "declares a body"
components:
  responses:
    Accepted: {content: {application/json: {schema: {type: object}}}}
