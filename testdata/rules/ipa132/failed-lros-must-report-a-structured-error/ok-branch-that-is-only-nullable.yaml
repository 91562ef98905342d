openapi: 3.0.4
components:
  schemas:
    OperationResponse:
      properties:
        error:
          oneOf:
            - {nullable: true, description: Nothing has gone wrong.}
            - required: [code, message, retryable]
              properties: {code: {}, message: {}, retryable: {}}
