# A value that is no misspelling is not called one.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status:
          enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, FAILING] # want values:status `has "FAILING", and lacks "SUPERSEDED"`
