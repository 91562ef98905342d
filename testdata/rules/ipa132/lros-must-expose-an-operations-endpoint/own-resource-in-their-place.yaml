openapi: 3.1.0
paths:
  /patients/{id}:
    delete: {responses: {"202": {}}} # want missing "/patients/{id}/operations is the API's own resource"
  /patients/{id}/operations:
    get: {responses: {"200": {content: {application/json: {schema: {items: &surgery {properties: {surgeon: {}}}}}}}}}
  /patients/{id}/operations/{number}:
    get: {responses: {"200": {content: {application/json: {schema: *surgery}}}}}
