# convention: aip-151
openapi: 3.1.0
paths:
  /v1/books:
    post: {responses: {"200": {content: {application/json: {schema: {properties: {name: {}, done: {}}}}}}}}
    put: {responses: {"200": {content: {application/json: {schema: {properties: {name: {}, title: {}}}}}}}}
    patch:
      responses:
        "200": {content: {application/json: {schema: {properties: {name: {}, done: {}, due: {}}}}}}
    delete: {responses: {"202": {description: Started.}}} # want no-200 "declares 202, but work starts with 200"
