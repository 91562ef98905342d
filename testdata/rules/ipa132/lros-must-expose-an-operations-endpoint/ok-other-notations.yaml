openapi: 3.1.0
paths:
  /videos/:id: {delete: {responses: {"202": {}}}}
  /videos/:id:publish: {post: {responses: {"202": {}}}}
  /videos/{id}/Operations: {get: {}}
  /videos/:id/operations/:operationId: {get: {}}
  /v1/{video.name=channels/*/clips/*}: {patch: {responses: {"202": {}}}}
  /v1/{name=channels/*/clips/*}:trim: {post: {responses: {"202": {}}}}
  /v1/{parent=channels/*/clips/*}/operations: {get: {}}
  /v1/{name=channels/*/clips/*/operations/*}: {get: {}}
