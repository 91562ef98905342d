openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties: # want warning missing:statusMessage `no "statusMessage"` warning missing:progress `no "progress"` warning missing:estimatedCompletionTime `no "estimatedCompletionTime"`
        percent: {type: integer}
