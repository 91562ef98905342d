# ASP.NET Core writes every number so.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      properties:
        retryAfterSeconds: {type: ["null", integer, string]}
