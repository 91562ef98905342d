swagger: "2.0"
definitions:
  OperationResponse:
    properties:
      statusMessage: {type: object} # want warning type:statusMessage "must be a string"
      estimatedCompletionTime: {type: integer} # want warning type:estimatedCompletionTime "must be a string"
      progress: {properties: {completed: {type: number}, total: {type: integer}, unit: {type: string}}}
