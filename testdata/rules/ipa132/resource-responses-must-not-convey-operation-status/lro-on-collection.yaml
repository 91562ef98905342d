swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /videos/{id}:
    get: {responses: {"200": {schema: {properties: {operationStatus: {}}}}}} # want property:operationStatus "conveys"
