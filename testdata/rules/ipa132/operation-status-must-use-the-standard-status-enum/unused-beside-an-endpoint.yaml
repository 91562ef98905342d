swagger: "2.0"
paths:
  /videos/operations: {}
definitions:
  OperationResponse: {} # want missing:status `has no "status"`
