swagger: "2.0"
paths:
  /videos/{id}:
    put:
      responses:
        "202":
          schema: {type: object} # want body "declares a body"
    patch:
      responses:
        "202":
          examples: {application/json: {begun: true}} # want body "declares a body"
    delete:
      produces: [application/json]
      responses: {"202": {description: Begun.}}
