openapi: 3.1.0
paths:
  /videos:
    x-xgen-IPA-exception: IPA-132-get-method-must-not-be-lro # want reason "no reason"
  /clips:
    x-xgen-IPA-exception:
      - IPA-132-get-method-must-not-be-lro # want reason "no reason"
