# However many LROs there are; a list of operations is not the resource.
swagger: "2.0"
paths: # want warning missing "no operation resource"
  /videos/{id}:
    put: {responses: {"202": {}}}
    delete: {responses: {"202": {}}}
  /operations:
    get: {responses: {"200": {schema: {items: {type: object}}}}}
