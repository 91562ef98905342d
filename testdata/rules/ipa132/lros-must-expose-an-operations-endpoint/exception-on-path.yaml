# On a path item, it also covers the paths beneath.
openapi: 3.1.0
paths:
  /videos/{id}:
    x-xgen-IPA-exception: {IPA-132-lros-must-expose-an-operations-endpoint: A webhook reports the end.}
    put: {responses: {"202": {}}} # want excepted missing "PUT"
  /videos/{videoId}/captions/{language}:
    put: {responses: {"202": {}}} # want excepted missing "captions"
  /videos:
    post: {responses: {"202": {}}} # want missing "POST"
