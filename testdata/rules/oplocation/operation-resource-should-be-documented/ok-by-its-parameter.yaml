openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {}}}
  /encodings/{operation_id}:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {status: {}}}}}}}}
