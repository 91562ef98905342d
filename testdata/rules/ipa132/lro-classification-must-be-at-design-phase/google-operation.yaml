openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"200": {$ref: "#/components/responses/Operation"}}} # want warning undeclared "returns Google's Operation"
    put: {responses: {"200": {content: {application/json: {schema: {properties: {name: {}, done: {}, metadata: {}}}}}}}} # want warning undeclared "returns Google's Operation"
  /v1/{name}:wait:
    post: {responses: {"200": {$ref: "#/components/responses/Operation"}}}
  /chores:
    post: {responses: {"200": {content: {application/json: {schema: {properties: {id: {}, name: {}, done: {}}}}}}}}
    put:
      requestBody: {content: {application/json: {schema: {properties: {name: {}, done: {}}}}}}
      responses: {"200": {content: {application/json: {schema: {properties: {name: {}, done: {}}}}}}}
  /clips:
    post: {responses: {"200": {content: {application/json: {schema: {properties: {name: {}, done: {}}}}}}}} # want warning undeclared "returns Google's Operation"
components:
  responses:
    Operation: {content: {application/json: {schema: {$ref: "#/components/schemas/Operation"}}}}
  schemas:
    Operation: {properties: {name: {type: string}, done: {type: boolean}}}
