openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {}}}
  /videos/operations: {$ref: "#/components/pathItems/Readable"}
  /videos/operations/{id}: {$ref: "#/components/pathItems/Readable"}
components:
  pathItems:
    Readable: {get: {}}
