# Every exception that covers a finding counts as used.
openapi: 3.1.0
paths:
  /videos:
    x-xgen-IPA-exception: {IPA-132-lros-must-expose-an-operations-endpoint: A webhook reports the end.}
    post:
      x-xgen-IPA-exception: {IPA-132-lros-must-expose-an-operations-endpoint: A webhook reports the end.}
      responses: {"202": {}}
