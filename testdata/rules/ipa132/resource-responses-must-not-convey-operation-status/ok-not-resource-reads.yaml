swagger: "2.0"
paths:
  /videos:
    post: {responses: &tracked {"200": {schema: {$ref: "#/definitions/Tracked"}}}}
  /videos/operations/{id}:
    get: {responses: *tracked}
definitions:
  Tracked:
    properties:
      operationStatus: {enum: [IN_PROGRESS, SUCCEEDED]}
