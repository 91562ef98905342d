# That is the unused-exception rule's finding.
openapi: 3.1.0
paths:
  /videos:
    x-xgen-IPA-exception: {IPA-132-get-method-must-not-be-lro: The first read builds the cache.}
