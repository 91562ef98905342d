# What an Operations path returns is checked if it has operationId and status.
swagger: "2.0"
paths:
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
  /clips/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Clip"}}}}
definitions:
  Job:
    required: [status]
    properties:
      operationId: {}
      status: {type: string} # want values:status "no enum"
  Clip: {properties: {status: {type: string}}}
  UnusedOperationResponse: {properties: {operationId: {}, status: {type: string}}}
