swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Job"}}}}
definitions:
  Job:
    properties:
      error:
        properties: # want missing:error.code `no "code"` missing:error.message `no "message"` missing:error.target `no "target"` missing:error.innerError `no "innerError"`
          reason: {type: string}
