# Each of the four names, in any case style.
swagger: "2.0"
paths:
  /videos/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Video"}}}}
    put: {responses: {"202": {}}}
definitions:
  Video:
    properties:
      operationStatus: {} # want property:operationStatus "conveys"
      operation_state: {} # want property:operation_state "conveys"
      OperationProgress: {} # want property:OperationProgress "conveys"
      OPERATION-ERROR: {} # want property:OPERATION-ERROR "conveys"
      operationSummary: {}
