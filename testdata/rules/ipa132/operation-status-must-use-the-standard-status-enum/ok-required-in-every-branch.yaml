openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      anyOf:
        - required: [status]
          properties: {status: {enum: [PENDING, IN_PROGRESS]}}
        - required: [status]
          properties: {status: {enum: [SUCCEEDED, FAILED, CANCELED, SUPERSEDED]}}
