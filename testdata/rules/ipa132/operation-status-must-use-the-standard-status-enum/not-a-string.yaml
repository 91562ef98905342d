openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status: {type: integer, enum: [0, 1]} # want type:status "must be a string"
