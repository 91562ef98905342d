# A string can hold seconds, and a mark with no 202 is the operation-location rule's finding.
openapi: 3.1.0
paths:
  /videos/{id}:
    put: {responses: {"202": {headers: {retry-after: {schema: {type: string}}}}}}
    patch: {x-ms-long-running-operation: true, responses: {"200": {}}}
