# One cause, one finding: it is not also compared with the refusals.
swagger: "2.0"
paths:
  /videos:
    post:
      responses:
        "202": {}
        "400": {schema: {properties: {title: {}}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      error:
        properties: {code: {}, message: {}, innerError: {}} # want missing:error.target `no "target"`
