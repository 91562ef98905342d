openapi: 3.1.0
servers: [{url: "https://videos.example.com/v1"}, {url: "https://example.com"}, {url: "{endpoint}"}]
paths:
  /: {get: {}}
  /operations: {get: {}} # want global "has no parent resource"
