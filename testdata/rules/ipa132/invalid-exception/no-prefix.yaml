openapi: 3.1.0
paths:
  /videos:
    x-xgen-IPA-exception:
      lros-must-expose-an-operations-endpoint: Planned. # want key `did you mean "IPA-132-lros-must-expose`
