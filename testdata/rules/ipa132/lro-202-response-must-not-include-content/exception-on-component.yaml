openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202": {$ref: "#/components/responses/Accepted"} # want excepted body "declares a body"
components:
  responses:
    Accepted:
      x-xgen-IPA-exception: {IPA-132-lro-202-response-must-not-include-content: Old clients read the id.}
      content: {text/plain: {example: "7"}}
