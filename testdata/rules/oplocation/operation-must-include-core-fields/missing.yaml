swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties: # want `no "id"` `no "status"` `no "createdAt"` `no "lastUpdatedAt"` `no "error"`
      name: {type: string}
