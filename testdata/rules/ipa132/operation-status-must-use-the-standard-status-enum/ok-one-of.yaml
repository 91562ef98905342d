# Branches give the union of their values; const is one value; a null branch is dropped.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status:
          oneOf:
            - const: PENDING
            - const: IN_PROGRESS
            - enum: [SUCCEEDED, FAILED, CANCELED, SUPERSEDED]
            - type: "null"
