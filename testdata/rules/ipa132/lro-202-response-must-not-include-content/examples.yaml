# An example is a body too, under any media type.
openapi: 3.1.0
paths:
  /videos/{id}:
    put:
      responses:
        "202":
          content: {text/plain: {example: Begun.}} # want body "declares a body"
    patch:
      responses:
        "202":
          content: {application/xml: {examples: {short: {value: <ok/>}}}} # want body "declares a body"
