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
                properties:
                  status: {enum: [pending, done, error, Canceled]} # want values:status `use enum \[Running, Succeeded, Failed, Canceled\]`
