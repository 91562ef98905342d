openapi: 3.1.0
paths:
  /videos:
    post:
      responses: {"202": {}}
  /operations/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties: # want missing:status `has no "status".*not-operations`
                  id: {type: string}
                  createdAt: {type: string}
                  lastUpdatedAt: {type: string}
                  error: {type: object}
