# Their 202 is the consumer's answer.
# all rules
openapi: 3.1.0
paths:
  /subscriptions:
    post:
      responses: {"201": {}}
      callbacks:
        encoded:
          "{$request.body#/url}":
            post: {responses: {"202": {}}}
webhooks:
  encoded:
    post: {responses: {"202": {}}}
