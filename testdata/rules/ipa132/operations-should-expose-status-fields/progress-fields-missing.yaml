openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        statusMessage: {type: string}
        estimatedCompletionTime: {type: string}
        progress:
          properties: # want warning `no "completed"` warning `no "total"` warning `no "unit"`
            percent: {type: integer}
