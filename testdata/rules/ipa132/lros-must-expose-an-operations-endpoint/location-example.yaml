openapi: 3.1.0
paths:
  /videos/{id}:
    put:
      responses:
        "202":
          headers:
            Location: {example: "https://api.example.com/v1/videos/operations/1"} # want location-example "another parent"
    patch:
      responses:
        "202":
          headers:
            Location: {schema: {examples: [/videos/operations/1, /videos/operations/2]}} # want location-example "another parent"
    delete: {responses: {"202": {headers: {Location: {example: /videos/7/operations/1}}}}}
    post: {responses: {"202": {headers: {Location: {example: /somewhere/else}}}}}
  /videos/operations/{operationId}: {get: {}}
  /videos/{id}/operations: {get: {}}
  /videos/{id}/operations/{operationId}: {get: {}}
