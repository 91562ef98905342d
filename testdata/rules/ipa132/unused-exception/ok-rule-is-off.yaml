# config: rules: {IPA-132-lros-must-expose-an-operations-endpoint: "off"}
openapi: 3.1.0
paths:
  /videos:
    x-xgen-IPA-exception: {IPA-132-lros-must-expose-an-operations-endpoint: A webhook reports the end.}
