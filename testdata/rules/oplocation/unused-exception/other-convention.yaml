# A key is judged only under its own convention, and not if only traffic can need it.
openapi: 3.1.0
paths:
  /videos:
    x-xgen-IPA-exception:
      OPLOC-accepted-must-return-request-id: The gateway adds it. # want warning unused "silences nothing"
      OPLOC-client-should-wait-for-retry-after: Old clients poll early.
      IPA-132-lros-must-expose-an-operations-endpoint: A webhook reports the end.
