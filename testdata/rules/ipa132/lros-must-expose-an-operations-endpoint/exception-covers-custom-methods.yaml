# A path's custom methods lie beneath it, and a longer name does not.
openapi: 3.1.0
paths:
  /videos:
    x-xgen-IPA-exception: {IPA-132-lros-must-expose-an-operations-endpoint: A webhook reports the end.}
  /videos:import:
    post: {responses: {"202": {}}} # want excepted missing "import"
  /videosets:
    post: {responses: {"202": {}}} # want missing "videosets"
