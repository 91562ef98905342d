# Another spec may use that part of the file.
openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202": {$ref: "parts/responses.yaml#/Accepted"}
