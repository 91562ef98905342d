# The verdict is left out, not guessed.
openapi: 3.1.0
components:
  schemas:
    OperationResponse:
      required: [status]
      properties:
        status: {$ref: "#/nowhere"} # want failure "nowhere"
