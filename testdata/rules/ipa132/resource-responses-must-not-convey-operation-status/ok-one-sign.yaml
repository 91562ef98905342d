# The LRO is on another resource.
swagger: "2.0"
paths:
  /videos/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Video"}}}}
  /videos/{id}/captions/{language}:
    put: {responses: {"202": {}}}
definitions:
  Video:
    properties:
      operationStatus: {type: string}
      encoding: {$ref: "#/definitions/Stage"}
  Stage: {enum: [IN_PROGRESS, SUCCEEDED]}
