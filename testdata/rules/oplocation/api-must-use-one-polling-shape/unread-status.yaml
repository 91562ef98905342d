swagger: "2.0"
paths:
  /videos: {post: {responses: {202: {}}}}
  /operations/{id}:
    get: {responses: {200: {schema: {properties: {status: {enum: [Running, Succeeded, Failed]}}}}}}
  /videos/operations/{id}:
    get: {responses: {200: {schema: {properties: {status: {$ref: missing.yaml}}}}}} # want failure "missing.yaml"
