openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {}}} # want missing "lists.*; add GET /videos/operations$"
  /videos/operations/{id}: {get: {}}
