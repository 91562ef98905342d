swagger: "2.0"
paths: # want warning missing "no operation resource"
  /videos:
    post: {responses: {"202": {}}}
  /builds/jobs/{id}:
    get: {responses: {"200": {schema: {properties: {status: {}}}}}}
