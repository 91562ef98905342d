# With paths but no LRO and no Operations path, the name is a coincidence.
swagger: "2.0"
paths:
  /sums:
    post: {responses: {"200": {schema: {$ref: "#/definitions/OperationResponse"}}}}
definitions:
  OperationResponse: {properties: {total: {type: number}}}
