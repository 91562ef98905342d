openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        statusMessage: {type: string}
        progress: {type: integer} # want warning "must be an object"
        estimatedCompletionTime: {type: string, format: date-time}
