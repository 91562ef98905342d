openapi: 3.1.0
paths:
  /settings:
    put: {responses: {"202": {}}}
    get:
      operationId: readSettings
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  regions: {items: {type: string}}
                  operationStatus: {type: string} # want property:operationStatus "conveys the status"
