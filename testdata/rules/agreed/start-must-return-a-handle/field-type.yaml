# convention: tasks.yaml
openapi: 3.1.0
paths:
  /a:
    post: {responses: {"202": {content: {application/json: {schema: {properties: {task_id: {type: object}}}}}}}} # want type:task_id "is not a string"
