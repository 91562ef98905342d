# The verdict is left out, not guessed.
swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      status: {$ref: "#/nowhere"} # want failure "nowhere"
