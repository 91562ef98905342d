# The rule has a finding, but not here.
openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"202": {}}}
  /clips:
    x-xgen-IPA-exception:
      xgen-IPA-132-lros-must-expose-an-operations-endpoint: A webhook reports the end. # want warning unused "silences nothing"
