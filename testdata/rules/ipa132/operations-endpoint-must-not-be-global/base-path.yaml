# config: base-path: /media/public
openapi: 3.1.0
paths:
  /operations: {} # want "no parent"
  /media/public/operations: {} # want "no parent"
  /media/public/videos/operations: {}
