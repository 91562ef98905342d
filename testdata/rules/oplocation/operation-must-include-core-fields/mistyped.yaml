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
      id: {type: integer} # want type:id "id.*must be a string"
      status: {type: integer} # want type:status "status.*must be a string"
      createdAt: {type: integer} # want type:createdAt "createdAt.*must be a string"
      lastUpdatedAt: {type: integer} # want type:lastUpdatedAt "lastUpdatedAt.*must be a string"
      error: {type: string}
