# One that is written once is reported once.
openapi: 3.1.0
paths:
  /videos:
    x-xgen-IPA-exception: &exception
      IPA-132-get-method-must-not-be-lro: The first read builds the cache. # want warning unused "silences nothing"
  /clips:
    x-xgen-IPA-exception: *exception
