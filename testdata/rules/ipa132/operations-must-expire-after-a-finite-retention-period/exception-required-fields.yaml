# It covers a field that is missing or not required, and nothing else.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-required-fields: It predates the guideline.
      properties: {status: {}} # want excepted missing:expiresAt `no "expiresAt"`
