# A mapping gives a subtype by its name or by a reference, and it need not extend the base.
openapi: 3.0.3
components:
  schemas:
    OperationResponse:
      discriminator:
        propertyName: status
        mapping: {PENDING: Waiting, FAILED: "#/components/schemas/Failed"}
    Waiting: {required: [retryAfterSeconds], properties: {retryAfterSeconds: {type: integer}}}
    Failed: {type: object}
