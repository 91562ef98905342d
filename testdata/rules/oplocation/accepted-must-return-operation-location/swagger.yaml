swagger: "2.0"
paths:
  /videos/{id}:
    put: {responses: {"202": {headers: {Operation-Location: {format: uri-reference}}}}} # want relative "uri-reference"
    patch: {responses: {"202": {headers: {Operation-Location: {x-example: operations/1}}}}} # want relative "not an absolute"
