# A list is an array of it, bare or in any property.
swagger: "2.0"
paths:
  /a/operations:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Many"}}}}
  /b/operations:
    get: {responses: {"200": {schema: {properties: {links: {items: {}}, page: {$ref: "#/definitions/Many"}}}}}}
  /c/operations:
    get: {responses: {"200": {schema: {$ref: "#/definitions/OperationResponse"}}}} # want schema "a list of"
  /d/operations:
    get: {responses: {"200": {schema: {type: array, items: {type: object}}}}} # want schema "a list of"
  /e/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Many"}}}} # want schema "must return the"
definitions:
  Many: {type: array, items: {$ref: "#/definitions/OperationResponse"}}
  OperationResponse: {}
