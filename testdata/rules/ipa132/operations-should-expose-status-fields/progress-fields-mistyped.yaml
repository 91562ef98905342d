openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        statusMessage: {type: string}
        estimatedCompletionTime: {type: string}
        progress:
          properties:
            completed: {type: boolean} # want warning "progress.completed"
            total: {type: string} # want warning "progress.total"
            unit: {type: integer} # want warning "progress.unit"
