# Each of the four names, in any case style.
swagger: "2.0"
paths:
  /videos/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Video"}}}}
    put: {responses: {"202": {}}}
definitions:
  Video:
    properties:
      operationStatus: {} # want "conveys"
      operation_state: {} # want "conveys"
      OperationProgress: {} # want "conveys"
      OPERATION-ERROR: {} # want "conveys"
      operationSummary: {}
