# It covers this use of the response and no other.
openapi: 3.0.3
paths:
  /videos/{id}:
    put:
      responses:
        "202": # want excepted body "PUT"
          $ref: "#/components/responses/Accepted"
          x-xgen-IPA-exception: {xgen-IPA-132-lro-202-response-must-not-include-content: Old clients read the id.}
    patch:
      responses:
        "202": {$ref: "#/components/responses/Accepted"} # want body "PATCH"
components:
  responses:
    Accepted: {content: {text/plain: {example: "7"}}}
