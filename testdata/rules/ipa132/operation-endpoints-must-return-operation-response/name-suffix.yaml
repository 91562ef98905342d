# A longer name counts only with the shape.
swagger: "2.0"
paths:
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/VideoOperationResponse"}}}}
  /knees/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/KneeOperationResponse"}}}} # want schema "must return"
definitions:
  VideoOperationResponse: {properties: {operationId: {}, status: {}}}
  KneeOperationResponse: {properties: {surgeon: {}, state: {}}}
