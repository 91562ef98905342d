# What holds only in one case takes nothing from the enum.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status: {enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]}
      discriminator: {propertyName: status}
      allOf:
        - if: {required: [error]}
          then: {properties: {status: {const: FAILED}}}
        - anyOf:
            - properties: {status: {const: SUCCEEDED}}
            - not: {required: [resultHref]}
    Canceled: {allOf: [{$ref: "#/components/schemas/OperationResponse"}, {properties: {status: {const: CANCELED}}}]}
