swagger: "2.0"
paths:
  /videos/{id}:
    put: {responses: {"202": {headers: {Operation-Location: {format: uri-reference}}}}} # want "uri-reference"
    patch: {responses: {"202": {headers: {Operation-Location: {x-example: operations/1}}}}} # want "not an absolute"
