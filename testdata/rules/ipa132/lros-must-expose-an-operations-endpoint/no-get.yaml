# The paths alone are not enough, and a custom method is not their GET.
openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {}}} # want missing "add GET /videos/operations and GET /videos/operations/"
  /videos/operations: {head: {}}
  /videos/operations/{id}:wait: {get: {}}
