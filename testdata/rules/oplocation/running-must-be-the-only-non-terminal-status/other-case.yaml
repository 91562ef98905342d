swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      status: {enum: [Running, succeeded, Failed]} # want values:status `has "succeeded", and lacks "Succeeded"`
