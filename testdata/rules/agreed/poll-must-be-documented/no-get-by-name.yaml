# convention: aip-151
openapi: 3.1.0
paths: # want missing "no GET that returns an Operation"
  /v1/books:
    post: {responses: {"200": {content: {application/json: {schema: {properties: {name: {}, done: {}}}}}}}}
  /v1/books/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {title: {}}}}}}}}
