# Azure's catalog of methods is a list, beneath a dotted namespace.
openapi: 3.1.0
paths:
  /videos: {}
  /providers/Example.Media/operations: {}
  /providers/Example.Media/operations/{id}: {} # want global "no parent"
  /providers/media/operations: {} # want global "no parent"
