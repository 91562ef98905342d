# 2XX stands for 200, and one media type is enough.
openapi: 3.1.0
paths:
  /videos/operations/{id}:
    get:
      responses:
        2XX:
          content:
            text/plain: {schema: {type: string}}
            application/xml: {schema: {$ref: "#/components/schemas/OperationResponse"}}
components:
  schemas:
    OperationResponse: {}
