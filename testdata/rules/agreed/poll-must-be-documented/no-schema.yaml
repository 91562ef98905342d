openapi: 3.1.0
paths:
  /exports:
    post: {responses: {"202": {description: Started.}}}
  /v3/jobs/{guid}:
    get: {responses: {"200": {content: {application/json: {schema: {}}}}}}
  /spaces/{space}/jobs/{id}:
    get: {responses: {"200": {description: A job.}}} # want no-schema "no 200 response with a schema"
