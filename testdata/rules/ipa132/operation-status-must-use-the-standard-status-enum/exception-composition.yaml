# The key is accepted, and covers nothing.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-not-use-composition: It predates the guideline.
      allOf:
        - required: [status]
        - properties:
            status: {enum: [DONE]} # want values:status "DONE"
