openapi: 3.2.0
paths:
  /videos/{id}:
    put:
      responses:
        "202":
          content: {application/json: {$ref: "#/components/mediaTypes/Video"}} # want body "declares a body"
    delete:
      responses:
        "202":
          content: {application/json: {$ref: "#/components/mediaTypes/Bare"}}
components:
  mediaTypes:
    Video: {schema: {type: object}}
    Bare: {}
