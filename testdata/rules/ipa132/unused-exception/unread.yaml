# The unread part could need it.
openapi: 3.1.0
paths:
  /videos:
    post:
      x-xgen-IPA-exception: {IPA-132-lro-202-response-must-not-include-content: Old clients read the id.}
      responses:
        "202": {$ref: "#/nowhere"} # want failure "nowhere"
