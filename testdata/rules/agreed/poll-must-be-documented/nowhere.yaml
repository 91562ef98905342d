# convention: azure
openapi: 3.1.0
paths: # want missing "no GET that returns an OperationStatus"
  /exports:
    post: {responses: {"202": {description: Started.}}}
  /exports/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {id: {}, status: {enum: [Active, Deleted]}}}}}}}}
