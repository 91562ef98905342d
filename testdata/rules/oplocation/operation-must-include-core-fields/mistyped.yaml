# The type of error is the standard-error rule's finding.
swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      id: {type: integer} # want "id.*must be a string"
      status: {type: integer} # want "status.*must be a string"
      createdAt: {type: integer} # want "createdAt.*must be a string"
      lastUpdatedAt: {type: integer} # want "lastUpdatedAt.*must be a string"
      error: {type: string}
