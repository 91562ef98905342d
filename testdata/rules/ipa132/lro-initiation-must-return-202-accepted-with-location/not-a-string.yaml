openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {headers: {Location: {schema: {type: integer}}}}}} # want type:Location "Location header of POST /videos is an integer"
    put: {responses: {"202": {headers: {Location: {schema: {type: [string, "null"]}}}}}}
    patch: {responses: {"202": {headers: {Location: {}}}}}
