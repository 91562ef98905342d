# convention: aip-151
openapi: 3.1.0
paths:
  /v1/books:
    post: {responses: {"200": {content: {application/json: {schema: {$ref: "#/components/schemas/Operation"}}}}}}
components:
  schemas:
    Operation:
      properties: # want missing:response `no "response"`
        name: {}
        done: {}
        metadata: {}
        error: {properties: {code: {type: string}, message: {}, details: {}}} # want type:error.code "an integer"
