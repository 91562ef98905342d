openapi: 3.1.0
paths:
  /:
    post: {servers: [{url: "https://example.com/v1/videos"}]}
  /operations/{id}: {}
