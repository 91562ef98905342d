# No mutating method is exempt.
openapi: 3.2.0
paths:
  /videos/{id}:
    post: {responses: {"202": {}}} # want "POST"
    put: {responses: {"202": {}}} # want "PUT"
    patch: {responses: {"202": {}}} # want "PATCH"
    delete: {responses: {202: {}}} # want "DELETE"
    additionalOperations:
      COPY: {responses: {"202": {}}} # want "COPY"
    head: {responses: {"202": {}}}
    options: {responses: {"202": {}}}
    trace: {responses: {"202": {}}}
    query: {responses: {"202": {}}}
