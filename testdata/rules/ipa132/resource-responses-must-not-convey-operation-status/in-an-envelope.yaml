openapi: 3.1.0
paths:
  /videos/{id}:
    put: {responses: {"202": {}}}
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  properties:
                    properties:
                      operationStatus: {type: string} # want property:operationStatus "conveys the status"
                  camera:
                    properties:
                      operationState: {enum: [recording, idle]}
