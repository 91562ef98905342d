openapi: 3.1.0
paths:
  /: {}
  /operations: {} # want "no parent.*not-operations"
  /operations/{id}: {} # want "no parent"
