openapi: 3.1.0
paths:
  /videos/{id}:
    put: {responses: {"202": {}, 4XX: {}}}
    patch: {responses: {"202": {}, default: {}}}
    delete: {responses: {"202": {}, "409": {}}}
    post: {responses: {"200": {}}}
