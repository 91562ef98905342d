openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      allOf:
        - $ref: "#/components/schemas/Tracked"
        - required: [status]
    Tracked:
      properties:
        status: {enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]}
