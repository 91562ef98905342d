swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      status: {enum: [Canceled]} # want values:status `lacks "Running", "Succeeded" and "Failed"`
