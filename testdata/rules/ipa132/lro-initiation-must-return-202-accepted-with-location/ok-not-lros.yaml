openapi: 3.1.0
paths:
  /videos/{id}:
    post: {responses: {2XX: {}, default: {}}}
    put: {x-xgen-long-running-operation: false, responses: {"200": {}}}
    patch: {x-ms-long-running-operation: false, responses: {"200": {}}}
    delete: {x-ms-long-running-operation-options: {}, responses: {"200": {}}}
