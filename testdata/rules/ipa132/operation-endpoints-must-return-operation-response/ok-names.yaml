# Case, punctuation, a namespace and a file extension are ignored.
swagger: "2.0"
paths:
  /a/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/operation_response"}}}}
  /b/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/media.v1.OperationResponse"}}}}
  /c/operations/{id}:
    get: {responses: {"200": {schema: {$ref: parts/operation-response.yaml}}}}
  /d/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Operation.Response"}}}}
definitions:
  operation_response: {}
  media.v1.OperationResponse: {}
  Operation.Response: {}
