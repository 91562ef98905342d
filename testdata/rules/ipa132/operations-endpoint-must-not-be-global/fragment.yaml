# The segment is scoped elsewhere, so here it lost its parent.
openapi: 3.1.0
paths:
  /channels/{id}/videos/operations: {}
  /videos/operations: {} # want global "no parent"
  /channels/operations: {}
