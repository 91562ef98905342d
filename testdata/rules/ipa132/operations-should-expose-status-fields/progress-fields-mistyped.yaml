openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        statusMessage: {type: string}
        estimatedCompletionTime: {type: string}
        progress:
          properties:
            completed: {type: boolean} # want warning type:progress.completed "progress.completed"
            total: {type: string} # want warning type:progress.total "progress.total"
            unit: {type: integer} # want warning type:progress.unit "progress.unit"
