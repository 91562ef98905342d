openapi: 3.2.0
paths:
  /videos:
    post:
      responses:
        "202":
          content: {application/jsonl: {itemSchema: {type: object}}} # want body "declares a body"
