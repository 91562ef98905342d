openapi: 3.1.0
paths:
  /videos: {}
  /operationsDesk/operations: {} # want `not-operations: \["/operationsDesk/operations/\*\*"\]`
