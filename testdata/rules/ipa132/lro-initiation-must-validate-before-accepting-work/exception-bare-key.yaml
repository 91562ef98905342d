# xgen-IPA-132 covers the rules that MongoDB's ruleset does not lint, and no other.
# all rules
swagger: "2.0"
paths:
  /videos:
    x-xgen-IPA-exception: {xgen-IPA-132: It predates the guideline.}
    post: # want missing "no Operations endpoints"
      responses: {"202": {headers: {Location: {}}}} # want excepted no-4xx "no 4xx"
  /videos/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Video"}}}}
    put: {responses: {"200": {headers: {Operation-Location: {}}}}} # want excepted undeclared "no 202"
  /videos/{id}/operations:
    get: {security: [{key: []}]} # want excepted security "same security" schema "no 200"
  /videos/{id}/clips/operations: {} # want excepted parent "not a resource"
definitions:
  Video:
    x-xgen-IPA-exception: {xgen-IPA-132: It predates the guideline.}
    properties:
      operationStatus: {} # want excepted property:operationStatus "conveys"
