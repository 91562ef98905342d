openapi: 3.1.0
paths:
  /exports:
    post:
      x-xgen-IPA-exception: {LRO-start-must-return-a-handle: The result is mailed.}
      responses: {"202": {description: Started.}} # want excepted missing:Location "Location"
