# The verdict is left out, not guessed.
openapi: 3.1.0
paths:
  /videos:
    get: {$ref: "#/nowhere"} # want failure "nowhere"
  /videos/operations:
    get: {x-rolesRequirements: [Viewer]}
  /clips:
    get: {x-rolesRequirements: {$ref: "#/elsewhere"}} # want failure "elsewhere"
  /clips/operations:
    get: {x-rolesRequirements: [Viewer]}
