# config: exceptions: [{rule: IPA-132-get-method-must-not-be-lro, path: /clips, reason: It builds the index.}]
# all rules
openapi: 3.1.0
paths:
  /videos:
    get:
      x-xgen-IPA-exception: {xgen-IPA-132-get-method-must-not-be-lro: It builds the index.}
      responses: {"202": {}} # want excepted long-running "GET /videos"
  /clips:
    get: {responses: {"202": {}}} # want excepted long-running "GET /clips"
