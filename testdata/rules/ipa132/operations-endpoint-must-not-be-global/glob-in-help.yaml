openapi: 3.1.0
paths:
  /videos: {}
  /operationsDesk/operations: {} # want global `not-operations: \["/operationsDesk/operations/\*\*"\]`
