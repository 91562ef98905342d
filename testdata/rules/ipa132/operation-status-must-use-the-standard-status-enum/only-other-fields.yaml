# In a document of schemas alone, the name is enough.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties: {phase: {}, percent: {}} # want missing:status `has no "status"`
