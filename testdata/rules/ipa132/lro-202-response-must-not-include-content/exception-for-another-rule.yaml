openapi: 3.1.0
paths:
  /videos:
    post:
      x-xgen-IPA-exception:
        IPA-132-lros-must-expose-an-operations-endpoint: A webhook reports the end.
        xgen-IPA-132: Validation needs the upload.
      responses:
        "202": {content: {text/plain: {example: "7"}}} # want body "declares a body"
