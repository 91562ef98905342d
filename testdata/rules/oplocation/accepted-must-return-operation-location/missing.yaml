openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {}}} # want missing:Operation-Location "no Operation-Location header"
