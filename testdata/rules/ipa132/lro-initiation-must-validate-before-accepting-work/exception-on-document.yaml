openapi: 3.1.0
x-xgen-IPA-exception: {IPA-132-lro-initiation-must-validate-before-accepting-work: The gateway refuses bad requests.}
paths:
  /videos:
    post: {responses: {"202": {}}} # want excepted no-4xx "no 4xx"
