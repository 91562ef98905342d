openapi: 3.1.0
paths:
  /videos/operations/{id}:
    get:
      responses:
        "200": {content: {application/json: {}}} # want schema "no schema"
