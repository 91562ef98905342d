# No path lies beneath a custom method.
openapi: 3.1.0
paths:
  /videos/{id}:encode:
    x-xgen-IPA-exception: {IPA-132-lros-must-expose-an-operations-endpoint: A webhook reports the end.}
    post: {responses: {"202": {}}} # want excepted missing "POST"
  /videos/{id}:
    put: {responses: {"202": {}}} # want missing "PUT"
