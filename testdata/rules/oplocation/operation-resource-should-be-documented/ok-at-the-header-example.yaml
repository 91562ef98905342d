openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {headers: {Operation-Location: {example: "{endpoint}/v1/encodings/7"}}}}}
  /encodings/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {status: {}}}}}}}}
