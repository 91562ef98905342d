swagger: "2.0"
definitions:
  OperationResponse:
    properties:
      statusMessage: {type: object} # want warning "must be a string"
      estimatedCompletionTime: {type: integer} # want warning "must be a string"
      progress: {properties: {completed: {type: number}, total: {type: integer}, unit: {type: string}}}
