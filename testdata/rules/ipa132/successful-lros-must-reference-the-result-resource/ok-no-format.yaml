openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        resultHref: {type: [string, "null"]}
