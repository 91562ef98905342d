openapi: 3.1.0
components:
  schemas:
    OperationResponse: # want not-required:status "not require"
      properties:
        status: {enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]}
      oneOf:
        - required: [status]
        - required: [error]
