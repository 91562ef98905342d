openapi: 3.1.0
paths:
  /videos/{videoId}:
    get:
      responses:
        "200":
          description: The video.
          content:
            application/json:
              schema:
                properties:
                  title: {type: string}
                  operationState: # want property:operationState "conveys the status of an operation"
                    enum: [IN_PROGRESS, SUCCEEDED, FAILED]
