openapi: 3.1.0
paths:
  /: {}
  /operations: {} # want global "no parent.*not-operations"
  /operations/{id}: {} # want global "no parent"
