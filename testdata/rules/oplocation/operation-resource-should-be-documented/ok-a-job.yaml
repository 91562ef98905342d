swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {headers: {Operation-Location: {}}}}}
  /import-tasks/{id}/status:
    get: {responses: {"200": {schema: {properties: {data: {properties: {status: {}}}}}}}}
