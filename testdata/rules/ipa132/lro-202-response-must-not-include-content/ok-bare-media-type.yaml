openapi: 3.1.0
paths:
  /videos/{id}:
    put:
      responses:
        "202": {content: {application/vnd.videos.v2+json: {x-version: "2"}}}
        "400": {content: {application/json: {schema: {type: object}}}}
    delete: {responses: {"202": {content: {}}}}
