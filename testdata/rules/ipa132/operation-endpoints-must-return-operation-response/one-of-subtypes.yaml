swagger: "2.0"
paths:
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {oneOf: [{$ref: "#/definitions/Running"}, {$ref: "#/definitions/Ended"}]}}}}
  /clips/operations/{id}:
    get: {responses: {"200": {schema: {oneOf: [{$ref: "#/definitions/Running"}, {type: string}]}}}} # want warning name "but not its name"
definitions:
  OperationResponse: {properties: {operationId: {}, status: {}}}
  Running: {allOf: [{$ref: "#/definitions/OperationResponse"}], properties: {retryAfterSeconds: {}}}
  Ended: {allOf: [{$ref: "#/definitions/OperationResponse"}], properties: {resultHref: {}}}
