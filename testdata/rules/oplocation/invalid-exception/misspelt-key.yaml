openapi: 3.1.0
paths:
  /videos:
    x-xgen-IPA-exception:
      OPLOC-accepted-must-return-requestid: The gateway adds it. # want key `did you mean "OPLOC-accepted-must-return-request-id"`
