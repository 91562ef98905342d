openapi: 3.1.0
paths:
  /videos/{id}/encode:
    post: {responses: {"202": {}}}
  /videos/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  operationStatus: {type: string} # want "conveys the status"
