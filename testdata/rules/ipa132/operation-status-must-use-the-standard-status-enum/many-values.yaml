# A long list is cut.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status:
          enum: [A, B, C, D, E, F, G, H, I, J] # want values:status `"H" and 2 more`
