swagger: "2.0"
paths:
  /videos/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Envelope"}}}}
    put: {responses: {"202": {}}}
definitions:
  Envelope:
    properties:
      data:
        properties:
          operationStatus: {} # want property:operationStatus "conveys"
