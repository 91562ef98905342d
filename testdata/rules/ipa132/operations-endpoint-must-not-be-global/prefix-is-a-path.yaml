# A version or the base path is no resource, even if the document has it.
# config: base-path: /tenants/{tenant}
openapi: 3.1.0
paths:
  /media/v1: {}
  /media/v1/operations: {} # want global "no parent"
  /tenants/{tenant}: {}
  /tenants/{tenant}/operations: {} # want global "no parent"
