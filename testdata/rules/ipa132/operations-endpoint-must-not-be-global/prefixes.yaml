# In a fragment, the last segment alone decides.
openapi: 3.1.0
paths:
  /api/operations: {} # want "no parent"
  /media/v1/operations: {} # want "no parent"
  /v2beta1/operations: {} # want "no parent"
  /1.0/operations: {} # want "no parent"
  /2030-03-01/operations: {} # want "no parent"
  /{version}/operations: {} # want "no parent"
  /media/{apiVersion}/operations: {} # want "no parent"
  /v1/videos/operations: {}
  /apis/operations: {}
  /v8engines/operations: {}
  /videos/{versionId}/operations: {}
