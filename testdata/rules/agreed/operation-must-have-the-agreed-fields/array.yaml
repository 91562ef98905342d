openapi: 3.1.0
paths:
  /exports:
    post: {responses: {"202": {description: Started.}}}
  /jobs/{id}:
    get:
      responses:
        "200":
          content:
            application/json:
              schema:
                required: [id]
                properties:
                  id: {}
                  finished_at: {type: string} # want warning format:finished_at "format date-time"
                  problems:
                    type: array
                    items: # want not-required:problems.code `does not require "code"`
                      properties:
                        code: {type: string}
