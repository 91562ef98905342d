# These may be required, and the time needs no format.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [statusMessage, progress, estimatedCompletionTime]
      properties:
        statusMessage: {type: string}
        estimatedCompletionTime: {type: string}
        progress: {properties: {completed: {type: number}, total: {type: integer}, unit: {type: string}}}
