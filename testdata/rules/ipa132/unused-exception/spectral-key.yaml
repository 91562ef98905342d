# The field that it could excuse is fine.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-required-fields: It predates the rule.
        xgen-IPA-132-operation-response-must-use-standard-enum-values: It predates the rule. # want warning unused "silences nothing"
