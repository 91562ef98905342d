# all rules
# The example has no id and a state in upper case, as its schema says. Only its time is its own fault.
openapi: 3.1.0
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
                required: [state]
                properties: # want missing:id `has no "id"`
                  state: {enum: [RUNNING, done, broken]} # want values:state "RUNNING"
                  finished_at: {format: date-time}
              example:
                state: RUNNING
                finished_at: soon # want warning example/malformed:finished_at "RFC 3339"
