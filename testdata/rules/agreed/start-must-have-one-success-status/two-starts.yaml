# convention: tasks.yaml
openapi: 3.1.0
paths:
  /a:
    post: {responses: {"202": {}, "201": {content: {application/json: {schema: {properties: {task_id: {}}}}}}}}
    put: {responses: {"202": {}, "201": {}}} # want code:201 "answer 202 with a Task"
