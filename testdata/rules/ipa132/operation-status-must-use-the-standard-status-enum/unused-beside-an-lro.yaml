# The component is checked although no endpoint returns it yet.
swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
definitions:
  OperationResponse: {} # want missing:status `has no "status"`
