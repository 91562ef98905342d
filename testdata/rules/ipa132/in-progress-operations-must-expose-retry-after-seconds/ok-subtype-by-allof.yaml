# The only subtype that has the field requires it, and is two steps from the base.
swagger: "2.0"
definitions:
  OperationResponse: {discriminator: status, properties: {status: {type: string}}}
  Unfinished: {allOf: [{$ref: "#/definitions/OperationResponse"}, {properties: {queue: {type: string}}}]}
  Running:
    allOf:
      - $ref: "#/definitions/Unfinished"
      - {required: [retryAfterSeconds], properties: {retryAfterSeconds: {type: integer}}}
