# Beside the standard ends, the help keeps their synonyms.
swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      status: {enum: [Queued, Running, Succeeded, Failed, Done, Error]} # want values:status `use enum \[Running, Succeeded, Failed, Done, Error\]`
