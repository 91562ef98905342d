# convention: aip-151
openapi: 3.1.0
paths:
  /v1/books:
    post: {responses: {"200": {content: {application/json: {schema: {properties: {name: {}, done: {}}}}}}}}
  /v1/{name}:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {title: {}}}}}}}}
