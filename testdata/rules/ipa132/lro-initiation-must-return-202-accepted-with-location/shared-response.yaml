# Each operation that uses a bad response has a finding of its own.
openapi: 3.1.0
paths:
  /videos/{id}:
    put:
      responses:
        "202": {$ref: "#/components/responses/Accepted"} # want missing:Location "PUT"
    delete:
      responses:
        "202": {$ref: "#/components/responses/Accepted"} # want missing:Location "DELETE"
components:
  responses:
    Accepted: {description: Begun.}
