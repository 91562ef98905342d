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
                properties: # want missing:lastUpdatedAt `has no "lastUpdatedAt"`
                  id: {type: string}
                  status: {type: string}
                  createdAt: {type: string, format: date-time}
                  modified: {type: string, format: date-time}
                  error: {type: object}
