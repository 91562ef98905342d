# The verdict is left out, not guessed.
swagger: "2.0"
paths:
  /videos:
    post:
      responses:
        "202": {}
        "400": {schema: {$ref: "#/nowhere"}} # want failure "nowhere"
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      error: {$ref: "#/definitions/Error"}
  Error: {properties: {code: {}, message: {}, target: {}, innerError: {}}}
