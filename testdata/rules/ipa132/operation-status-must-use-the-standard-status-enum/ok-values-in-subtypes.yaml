# TypeSpec leaves the base's discriminator a plain string.
openapi: 3.0.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties: {status: {type: string}}
      discriminator: {propertyName: status}
    Unfinished:
      allOf: [{$ref: "#/components/schemas/OperationResponse"}]
      properties: {status: {enum: [PENDING, IN_PROGRESS]}}
    Finished:
      allOf: [{$ref: "#/components/schemas/OperationResponse"}]
      properties: {status: {enum: [SUCCEEDED, FAILED, CANCELED, SUPERSEDED]}}
