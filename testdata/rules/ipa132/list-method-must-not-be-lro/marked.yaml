# all rules
openapi: 3.1.0
paths:
  /videos:
    get:
      operationId: listVideos
      x-xgen-long-running-operation: {} # want long-running "marked"
