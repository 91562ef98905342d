swagger: "2.0"
definitions:
  OperationResponse:
    required: [operationId] # want not-required:status `not require "status"`
    properties:
      status: {enum: [PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED, SUPERSEDED]}
