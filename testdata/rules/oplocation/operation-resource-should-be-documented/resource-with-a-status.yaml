openapi: 3.1.0
paths: # want warning missing "no operation resource"
  /videos:
    post: {responses: {"202": {}}}
  /videos/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {status: {}}}}}}}}
