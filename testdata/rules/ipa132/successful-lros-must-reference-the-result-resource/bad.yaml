openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties: # want missing:resultHref `has no "resultHref"`
        videoId: {type: string}
