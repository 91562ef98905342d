# These paths have findings of their own.
openapi: 3.1.0
paths:
  /videos/operations/{id}:
    delete: {responses: {"202": {}}}
  /videos/operations/{id}:cancel:
    post: {responses: {"202": {}}}
  /videos/operations/{id}/logs:
    post: {responses: {"202": {}}}
