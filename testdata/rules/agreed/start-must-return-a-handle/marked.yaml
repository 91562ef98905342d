openapi: 3.1.0
# all rules
paths:
  /exports:
    post:
      x-async: true
      responses: {"200": {description: Done.}} # want no-202 "marked long-running but declares no 202"
    put:
      x-ms-long-running-operation: true
      responses: {"200": {description: Another convention's marker does not count.}}
  /jobs/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {required: [id, state], properties: {id: {}, state: {enum: [running, done, broken]}}}}}}}}
