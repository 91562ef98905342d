# Nor does such an exception silence anything, or count as unused.
# all rules
openapi: 3.1.0
paths:
  /operations: # want "no parent"
    x-xgen-IPA-exception:
      IPA-132-operations-endpoint-must-not-be-global: # want "no reason"
      xgen-IPA-132-operations-endpoint-must-not-be-global: "  " # want "no reason"
      IPA-132-get-method-must-not-be-lro: true # want "no reason"
      xgen-IPA-132: "" # want "no reason"
