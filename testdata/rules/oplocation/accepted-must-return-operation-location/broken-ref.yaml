# The verdict is left out, not guessed.
openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202":
          headers:
            Operation-Location: {schema: {$ref: "#/nowhere"}} # want failure "nowhere"
