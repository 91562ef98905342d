# The verdict is left out, not guessed.
swagger: "2.0"
paths:
  /videos/operations:
    get: {responses: {"200": {schema: {items: {$ref: "#/nowhere"}}}}} # want failure "nowhere"
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/elsewhere"}}}} # want failure "elsewhere"
