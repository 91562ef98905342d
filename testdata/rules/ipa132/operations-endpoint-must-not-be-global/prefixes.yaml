# In a fragment, the last segment alone decides.
openapi: 3.1.0
paths:
  /api/operations: {} # want global "no parent"
  /media/v1/operations: {} # want global "no parent"
  /v2beta1/operations: {} # want global "no parent"
  /1.0/operations: {} # want global "no parent"
  /2030-03-01/operations: {} # want global "no parent"
  /{version}/operations: {} # want global "no parent"
  /media/{apiVersion}/operations: {} # want global "no parent"
  /v1/videos/operations: {}
  /apis/operations: {}
  /v8engines/operations: {}
  /videos/{versionId}/operations: {}
