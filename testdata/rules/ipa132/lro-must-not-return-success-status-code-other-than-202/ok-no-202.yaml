# A mark with no 202 is the location rule's finding.
openapi: 3.1.0
paths:
  /videos:
    post: {x-ms-long-running-operation: true, responses: {"200": {}, "201": {}}}
    put: {responses: {"200": {}, "201": {}}}
