# A config as users have it today. It must keep its meaning: add files, and leave this one alone.
convention: ipa-132
specs: [api, "partners/*.yaml"]
exclude: [api/vendor, "**/*.gen.json"]
fail-on: warning
baseline: ci/accepted.json
roles-extension: x-roles
base-path: /shop
not-operations: [/surgery/operations/**]
rules:
  IPA-132-operations-should-expose-status-fields: off
  unused-exception: error
exceptions:
  - rule: IPA-132-lro-202-response-must-not-include-content
    method: post
    path: /orders/**
    reason: Clients read the order from the 202.
    until: 2027-06-30
overrides:
  - specs: [partners]
    convention: operation-location
    rules: {unused-exception: off}
  - specs: [partners/bank.yaml]
    base-path: /bank
    not-operations: [/bank/operations/**]
    exceptions:
      - {rule: OPLOC-accepted-must-return-request-id, reason: The gateway adds it.}
