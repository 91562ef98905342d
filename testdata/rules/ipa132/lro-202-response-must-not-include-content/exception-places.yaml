# An exception covers the object that holds it and all inside, but not its neighbours.
openapi: 3.1.0
paths:
  /videos/{id}:
    put:
      x-xgen-IPA-exception: &exception {IPA-132-lro-202-response-must-not-include-content: Old clients read the id.}
      responses:
        "202": {content: {text/plain: {example: "7"}}} # want excepted body "PUT"
    patch:
      responses:
        "202":
          x-xgen-IPA-exception: *exception
          content: {text/plain: {example: "7"}} # want excepted body "PATCH"
    delete:
      responses:
        "202": {content: {text/plain: {example: "7"}}} # want body "DELETE"
        "400": {x-xgen-IPA-exception: *exception}
