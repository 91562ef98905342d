openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        statusMessage: {type: string}
        estimatedCompletionTime: {type: string}
        progress:
          properties: # want warning missing:progress.completed `no "completed"` warning missing:progress.total `no "total"` warning missing:progress.unit `no "unit"`
            percent: {type: integer}
