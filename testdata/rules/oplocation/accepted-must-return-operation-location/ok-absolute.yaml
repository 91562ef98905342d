# Any case, a server variable for the origin, and a 201 beside the 202.
openapi: 3.1.0
paths:
  /videos/{id}:
    put: {responses: {"201": {}, "202": {headers: {operation-location: {example: "HTTP://api.example.com/1"}}}}}
    patch: {responses: {"202": {headers: {Operation-Location: {example: "{endpoint}/operations/1"}}}}}
