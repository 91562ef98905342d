# A List's resource is its items, and the LRO is on their instance.
swagger: "2.0"
paths:
  /videos:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Page"}}}}
  /videos/{id}:
    delete: {responses: {"202": {}}}
definitions:
  Page:
    properties:
      results:
        items:
          properties:
            operationStatus: {} # want property:operationStatus "conveys"
