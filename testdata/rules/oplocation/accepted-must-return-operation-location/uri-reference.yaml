openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          headers:
            Operation-Location: {schema: {format: uri-reference}} # want relative "uri-reference"
            Location: {}
