openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202": {description: Encoding has begun.}
  /operations/{operationId}:
    get:
      responses:
        "200":
          description: How the work is going.
          content:
            application/json:
              schema:
                properties:
                  status:
                    enum: [NotStarted, Running, Succeeded, Failed] # want values:status `has "NotStarted"`
