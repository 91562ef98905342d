swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      status:
        enum: [Running, Succeeded, Failed, Pending, Queued, Accepted, InProgress, Canceling] # want values:status `has "Pending", "Queued", "Accepted", "InProgress" and "Canceling";`
