# A missing type is not a wrong type.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status:
          enum: [CANCELED, FAILED, IN_PROGRESS, PENDING, SUCCEEDED, SUPERSEDED]
