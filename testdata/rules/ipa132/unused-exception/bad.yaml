openapi: 3.1.0
paths:
  /videos:
    post:
      x-xgen-IPA-exception:
        xgen-IPA-132-lros-must-expose-an-operations-endpoint: A webhook reports the end. # want warning unused "silences nothing"
      responses:
        "201": {description: The video is ready.}
