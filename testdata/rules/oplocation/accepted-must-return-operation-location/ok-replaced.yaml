# That is the polling-shape rule's finding.
openapi: 3.1.0
paths:
  /videos/{id}:
    put: {responses: {"202": {headers: {Location: {}}}}}
    patch: {responses: {"202": {headers: {Azure-AsyncOperation: {}}}}}
