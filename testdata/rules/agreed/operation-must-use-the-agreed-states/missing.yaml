openapi: 3.1.0
# all rules
paths:
  /exports:
    post: {responses: {"202": {headers: {Location: {}, X-Trace: {}}}}}
  /jobs/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                required: [id]
                properties: # want missing:state "not-operations"
                  id: {}
