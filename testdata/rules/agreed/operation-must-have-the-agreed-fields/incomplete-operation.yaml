# convention: aip-151
# all rules
# An Operation that lacks its id or its state still starts work, and has one finding however often it is returned.
openapi: 3.1.0
paths:
  /v1/books:
    post: {responses: {"200": {content: {application/json: {schema: {$ref: "#/components/schemas/Operation"}}}}}}
    put: {responses: {"200": {content: {application/json: {schema: {$ref: "#/components/schemas/BookOperation"}}}}}}
    patch: {responses: {"200": {content: {application/json: {schema: {$ref: "#/components/schemas/BookOperation"}}}}}}
    delete: {responses: {"200": {content: {application/json: {schema: {$ref: "#/components/schemas/SurgicalOperation"}}}}}}
  /v1/{name}:
    get: {responses: {"200": {content: {application/json: {schema: {$ref: "#/components/schemas/Operation"}}}}}}
components:
  schemas:
    Operation:
      properties: {name: {}, metadata: {}, response: {}, error: {$ref: "#/components/schemas/Status"}} # want missing:done `no "done"`
    BookOperation:
      properties: {done: {}, metadata: {}, response: {}, error: {$ref: "#/components/schemas/Status"}} # want missing:name `no "name"`
    SurgicalOperation:
      properties: {name: {}, surgeon: {}}
    Status:
      properties: {code: {}, message: {}, details: {}}
