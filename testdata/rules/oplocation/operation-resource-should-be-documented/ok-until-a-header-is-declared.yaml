swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /builds/jobs/{id}:
    get: {responses: {"200": {schema: {properties: {status: {}}}}}}
