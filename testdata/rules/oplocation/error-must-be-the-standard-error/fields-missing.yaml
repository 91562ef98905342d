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
        properties: # want `no "code"` `no "message"` `no "target"` `no "innerError"`
          reason: {type: string}
