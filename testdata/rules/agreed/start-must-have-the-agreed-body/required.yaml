# convention: azure
openapi: 3.1.0
paths:
  /widgets/{id}:
    post: {responses: {"202": {}}} # want no-body "declares no body; return the OperationStatus"
    delete: {responses: {"202": {}}}
    put:
      responses:
        "201": {headers: {Operation-Location: {}}, content: {application/json: {schema: {type: object}}}}
        "200": {headers: {Operation-Location: {}}} # want no-body "the 200 response"
