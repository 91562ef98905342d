openapi: 3.1.0
paths:
  /v1/videos: {}
  /v1/{name=operations}: {} # want global "has no parent"
  /v1/{name=operations/**}: {} # want global "has no parent"
  /v1/{name=videos/operations/*}: {}
  /v2/{tab=operations}: {}
