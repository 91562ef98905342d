swagger: "2.0"
paths:
  /videos/operations: {}
definitions:
  OperationResponse: {} # want `has no "status"`
