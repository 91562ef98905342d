swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {properties: {id: {}}}}}}
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {properties: {name: {}}}}}} # want second-resource "differs"
