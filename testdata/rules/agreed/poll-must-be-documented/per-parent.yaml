# convention: tasks.yaml
openapi: 3.1.0
paths:
  /exports:
    post: {responses: {"202": {description: Started.}}}
  /exports/tasks/{task}/status:
    get: {responses: {"200": {content: {application/json: {schema: {}}}}}}
  /imports:
    post: {responses: {"202": {}}} # want missing "gets one Task.*add GET /imports/tasks/{id}/status"
