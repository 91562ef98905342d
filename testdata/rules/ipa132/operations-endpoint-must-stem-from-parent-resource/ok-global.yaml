# That is the global rule's finding.
openapi: 3.1.0
paths:
  /videos: {}
  /operations: {}
  /jobs/operations: {}
