openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception: {IPA-132-successful-lros-must-reference-the-result-resource: Nothing is ever made.}
      properties: {status: {}} # want excepted missing:resultHref `no "resultHref"`
      example: {status: SUCCEEDED} # want excepted example/missing:resultHref "example"
