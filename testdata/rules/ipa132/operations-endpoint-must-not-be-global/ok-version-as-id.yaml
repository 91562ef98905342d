# all rules
openapi: 3.1.0
paths:
  /packages/{name}/versions/{version}:
    get: {operationId: getVersion}
  /packages/{name}/versions/{version}/operations: {}
