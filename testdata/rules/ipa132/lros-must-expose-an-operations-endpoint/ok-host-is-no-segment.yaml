openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          description: Accepted.
          headers:
            Location: {example: "https://example.com/videos/operations/7"}
  /videos/operations: {get: {}}
  /videos/operations/{id}: {get: {}}
  /{channel}/videos/operations/{id}: {get: {}}
