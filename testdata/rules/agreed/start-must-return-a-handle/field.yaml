# convention: tasks.yaml
openapi: 3.1.0
paths:
  /a:
    post: {responses: {"202": {description: No body.}}} # want missing:task_id `no "task_id" field in its body`
    put: {responses: {"202": {content: {application/json: {schema: {properties: {id: {}}}}}}}} # want missing:task_id "which Task to poll"
    patch: {responses: {"201": {content: {application/json: {schema: {allOf: [{properties: {task_id: {}}}]}}}}}}
  /b:
    post: {responses: {"201": {content: {application/json: {schema: {properties: {id: {}}}}}}}}
    put: {responses: {"201": {content: {application/json: {schema: {$ref: "#/Gone"}}}}}} # want failure "Gone"
