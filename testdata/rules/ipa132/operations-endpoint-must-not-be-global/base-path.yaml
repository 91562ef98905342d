# config: base-path: /media/public
openapi: 3.1.0
paths:
  /media/public/operations: {} # want "no parent"
  /media/public/videos/operations: {}
