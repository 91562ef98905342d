# The marker excepts from five rules, and from no other.
# all rules
openapi: 3.1.0
paths:
  /videos:
    post: # want excepted missing "no Operations endpoints"
      x-xgen-long-running-operation: {legacy: true}
      responses: # want excepted no-4xx "no 4xx"
        "200": {} # want excepted code:200 "beside 202"
        "202": # want excepted missing:Location "no Location header"
          content: {text/plain: {example: "7"}} # want excepted body "declares a body"
  /videos/{id}:
    get:
      x-xgen-long-running-operation: {legacy: true} # want long-running "must answer at once"
