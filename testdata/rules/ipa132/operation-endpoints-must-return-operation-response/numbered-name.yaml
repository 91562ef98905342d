# A digit is no punctuation.
swagger: "2.0"
paths:
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Operation2Response"}}}} # want schema "must return"
definitions:
  Operation2Response: {}
