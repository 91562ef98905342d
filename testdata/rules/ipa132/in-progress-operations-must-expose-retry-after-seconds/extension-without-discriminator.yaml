openapi: 3.0.3
components:
  schemas:
    OperationResponse:
      properties: {status: {}} # want missing:retryAfterSeconds `has no "retryAfterSeconds"`
    Running: {allOf: [{$ref: "#/components/schemas/OperationResponse"}, {properties: {retryAfterSeconds: {type: integer}}}]}
