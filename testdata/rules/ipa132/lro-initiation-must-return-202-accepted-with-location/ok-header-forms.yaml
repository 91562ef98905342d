# Any case, and through references.
openapi: 3.1.0
paths:
  /videos/{id}:
    put: {responses: {"202": {headers: {location: {}}}}}
    patch: {responses: {"202": {headers: {Location: {$ref: "#/components/headers/Poll"}}}}}
    delete: {responses: {"202": {$ref: "#/components/responses/Accepted"}}}
components:
  headers:
    Poll: {schema: {type: string}}
  responses:
    Accepted: {headers: {LOCATION: {}}}
