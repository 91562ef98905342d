# An example is judged as a poll would be, but only warns.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status: {enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]}
      examples:
        - status: PENDING
        - status: DONE # want warning example/malformed:status "example.*DONE"
