openapi: 3.1.0
paths:
  /videos:
    post: {x-aep-long-running-operation: {response: {}}} # want no-202 "is marked long-running"
    put: {x-long-running-operation: true} # want no-202 "is marked long-running"
    patch: {x-aep-long-running-operation: false}
    delete: {x-ms-long-running-operation-options: {final-state-via: location}}
