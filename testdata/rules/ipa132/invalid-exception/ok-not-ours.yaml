# Keys of other IPAs, the composition key, and data are never reported.
# all rules
openapi: 3.1.0
paths:
  /videos:
    x-xgen-IPA-exception:
      xgen-IPA-104-resource-has-GET: ""
      xgen-IPA-1320-later-rule: ""
      xgen-IPA-132-operation-response-must-not-use-composition: ""
components:
  schemas:
    Video:
      example:
        x-xgen-IPA-exception: {IPA-132-get-method-must-not-be-lro: ""}
