swagger: "2.0"
paths:
  /a/operations:
    get: {responses: {"200": {schema: {properties: {results: {$ref: "#/definitions/Videos"}}}}}} # want schema "returns a list of Video;"
  /a/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Videos"}}}} # want schema "returns a list of Video;"
  /b/operations:
    get: {responses: {"200": {schema: {$ref: "#/definitions/OperationResponse"}}}} # want schema "returns OperationResponse;"
  /b/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Video"}}}} # want schema "returns Video;"
definitions:
  Videos: {items: {$ref: "#/definitions/Video"}}
  Video: {properties: {title: {}, state: {}, tags: {items: {}}}}
  OperationResponse: {properties: {status: {}, links: {items: {}}}}
