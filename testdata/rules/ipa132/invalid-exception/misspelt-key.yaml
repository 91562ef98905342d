# all rules
openapi: 3.1.0
paths:
  /operations: # want global "no parent"
    x-xgen-IPA-exception:
      IPA-132-operation-endpoint-must-not-be-global: It predates the rule. # want key `did you mean "IPA-132-operations-endpoint-must-not-be-global"`
      xgen-ipa-132-get-method-must-not-be-lro: It predates the rule. # want key `did you mean "xgen-IPA-132-get-method-must-not-be-lro"`
