swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties: # want missing:id `no "id"` missing:status `no "status"` missing:createdAt `no "createdAt"` missing:lastUpdatedAt `no "lastUpdatedAt"` missing:error `no "error"`
      name: {type: string}
