openapi: 3.1.0
servers: [{url: "https://example.com/media"}]
paths:
  /videos: {get: {}}
  /operations: {get: {}} # want global "has no parent resource"
