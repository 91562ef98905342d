# config: base-path: /media/public
openapi: 3.1.0
paths:
  /operations: {} # want global "no parent"
  /media/public/operations: {} # want global "no parent"
  /media/public/videos/operations: {}
