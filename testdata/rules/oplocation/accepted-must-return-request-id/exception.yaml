# The legacy marker belongs to IPA-132.
openapi: 3.1.0
paths:
  /videos/{id}:
    put:
      x-xgen-IPA-exception: {OPLOC-accepted-must-return-request-id: The gateway adds it.}
      responses: {"202": {}} # want excepted missing:x-ms-request-id "PUT"
    patch:
      x-xgen-long-running-operation: {legacy: true}
      responses: {"202": {}} # want missing:x-ms-request-id "PATCH"
