swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {headers: {Operation-Location: {}}}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {properties: {status: {enum: [Running, Succeeded, Failed]}}}}}}
  /jobs/{id}:
    get: {responses: {"200": {schema: {properties: {status: {enum: [open, filled]}}}}}}
