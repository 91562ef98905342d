openapi: 3.0.3
components:
  schemas:
    OperationResponse:
      discriminator:
        propertyName: status
        mapping:
          PENDING: "#/components/schemas/Waiting" # want failure "cannot follow"
