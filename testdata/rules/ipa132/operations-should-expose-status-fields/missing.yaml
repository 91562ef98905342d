openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties: # want warning `no "statusMessage"` warning `no "progress"` warning `no "estimatedCompletionTime"`
        percent: {type: integer}
