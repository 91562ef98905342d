# convention: azure
openapi: 3.1.0
paths:
  /widgets/{id}:
    put: {responses: {"201": {headers: {Operation-Location: {example: /operations/1}}}}} # want relative "not an absolute URL"
    patch: {responses: {"200": {description: An ordinary answer.}}}
    delete:
      x-ms-long-running-operation: true
      responses: {"204": {description: Gone.}} # want no-202 "declares no 202, 201 or 200 response"
