# One cause, one finding: it is not also reported as not required.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties: # want missing:status `has no "status"`
        state: {type: string}
