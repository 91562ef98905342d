# No mutating method is exempt.
openapi: 3.2.0
paths:
  /videos/{id}:
    post: {responses: {"202": {}}} # want missing:Location "POST"
    put: {responses: {"202": {}}} # want missing:Location "PUT"
    patch: {responses: {"202": {}}} # want missing:Location "PATCH"
    delete: {responses: {202: {}}} # want missing:Location "DELETE"
    additionalOperations:
      COPY: {responses: {"202": {}}} # want missing:Location "COPY"
    head: {responses: {"202": {}}}
    options: {responses: {"202": {}}}
    trace: {responses: {"202": {}}}
    query: {responses: {"202": {}}}
