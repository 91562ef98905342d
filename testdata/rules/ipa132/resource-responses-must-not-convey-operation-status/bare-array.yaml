swagger: "2.0"
paths:
  /tags/{tag}:
    get: {responses: {"200": {schema: {items: {$ref: "#/definitions/Video"}}}}}
definitions:
  Video:
    properties:
      operationStatus: {enum: [IN_PROGRESS, SUCCEEDED]} # want property:operationStatus "conveys"
