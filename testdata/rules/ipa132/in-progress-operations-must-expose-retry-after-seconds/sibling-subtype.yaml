# A subtype does not get the fields of the others.
openapi: 3.0.3
components:
  schemas:
    Event: {discriminator: {propertyName: kind}}
    Throttled: {allOf: [{$ref: "#/components/schemas/Event"}, {properties: {retryAfterSeconds: {type: integer}}}]}
    OperationResponse:
      allOf:
        - $ref: "#/components/schemas/Event"
        - properties: {operationId: {}, status: {}} # want missing:retryAfterSeconds `has no "retryAfterSeconds"`
