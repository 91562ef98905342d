openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        error:
          anyOf: [{$ref: "#/components/schemas/Failure"}, {type: "null"}]
      if: {properties: {status: {const: FAILED}}}
      then: {required: [error]}
    Failure:
      type: object
      required: [code, message, retryable]
      properties:
        code: {type: string}
        message: {type: string}
        retryable: {type: boolean}
        retryStrategy: {type: string, enum: [NONE, BACKOFF, IMMEDIATE]}
        details: {type: object}
