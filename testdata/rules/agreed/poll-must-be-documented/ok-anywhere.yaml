# convention: azure
openapi: 3.1.0
paths:
  /exports:
    post: {responses: {"202": {description: Started.}}}
  /exportResults/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {status: {enum: [running, succeeded]}}}}}}}}
