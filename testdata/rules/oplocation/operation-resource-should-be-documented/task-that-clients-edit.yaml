swagger: "2.0"
paths: # want warning missing "give the Operation-Location header an example"
  /videos:
    post: {responses: {"202": {headers: {Operation-Location: {}}}}}
  /tasks/{id}:
    get: {responses: {"200": {schema: {properties: {status: {}}}}}}
    patch: {}
