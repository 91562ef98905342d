openapi: 3.1.0
paths: # want missing "add GET /jobs/{id}, returning id and state"
  /exports:
    post: {responses: {"202": {description: Started.}}}
  /jobs:
    get: {responses: {"200": {content: {application/json: {schema: {}}}}}}
  /jobs/latest:
    get: {responses: {"200": {content: {application/json: {schema: {}}}}}}
  /jobs/{id}/log:
    get: {responses: {"200": {content: {application/json: {schema: {}}}}}}
  /cronjobs/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {}}}}}}
  /jobs/{id}:wait:
    get: {responses: {"200": {content: {application/json: {schema: {}}}}}}
