# Only the GET of one Operation needs it.
openapi: 3.1.0
paths:
  /a/operations/{id}:
    get: {responses: {"200": {}, "403": {}}} # want warning no-404 "no 404"
  /b/operations/{id}:
    get: {responses: {"200": {}, "404": {}}}
  /c/operations/{id}:
    get: {responses: {"200": {}, 4XX: {}}}
  /d/operations/{id}:
    get: {responses: {"200": {}, default: {}}}
  /d/operations:
    get: {responses: {"200": {}}}
