openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        statusMessage: {type: string}
        progress: {type: integer} # want warning type:progress "must be an object"
        estimatedCompletionTime: {type: string, format: date-time}
