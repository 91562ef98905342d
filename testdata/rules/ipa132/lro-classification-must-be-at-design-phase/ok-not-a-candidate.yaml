# Reads, declared LROs and Operations paths have other rules.
openapi: 3.1.0
paths:
  /videos:
    get: {responses: &polled {"200": {headers: {Operation-Location: {}}}}}
    put: {x-ms-long-running-operation: true, responses: *polled}
  /videos/operations/{id}:
    delete: {responses: *polled}
