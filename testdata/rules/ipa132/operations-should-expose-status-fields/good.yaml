openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        statusMessage: {type: string}
        progress:
          type: object
          properties:
            completed: {type: integer}
            total: {type: integer}
            unit: {type: string}
        estimatedCompletionTime: {type: string, format: date-time}
