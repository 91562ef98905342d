swagger: "2.0"
paths:
  /videos:
    post:
      responses:
        "202": {}
        default: {schema: {properties: {code: {}, message: {}}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      error: {$ref: "#/definitions/Error"} # want second-vocabulary "no error response"
  Error: {properties: {code: {}, message: {}, target: {}, innerError: {}}}
