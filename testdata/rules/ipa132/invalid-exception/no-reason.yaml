# Nor does such an exception silence anything, or count as unused.
# all rules
openapi: 3.1.0
paths:
  /operations: # want global "no parent"
    x-xgen-IPA-exception:
      IPA-132-operations-endpoint-must-not-be-global: # want reason "no reason"
      xgen-IPA-132-operations-endpoint-must-not-be-global: "  " # want reason "no reason"
      IPA-132-get-method-must-not-be-lro: true # want reason "no reason"
      xgen-IPA-132: "" # want reason "no reason"
