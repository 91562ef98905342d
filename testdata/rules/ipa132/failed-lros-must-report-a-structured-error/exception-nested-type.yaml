# An error that is no object lacks all its fields.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-nested-object-structure: It predates the guideline.
      properties:
        error: {type: string} # want excepted type:error "must be an object"
