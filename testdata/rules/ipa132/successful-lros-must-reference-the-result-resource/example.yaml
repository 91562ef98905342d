openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        resultHref: {type: string}
      example: {status: SUCCEEDED} # want warning example/missing:resultHref "example.*resultHref"
