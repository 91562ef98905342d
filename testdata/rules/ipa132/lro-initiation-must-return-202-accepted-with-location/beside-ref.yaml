openapi: 3.1.0
paths:
  /videos:
    post:
      responses:
        "202": # want missing:Location "ignores headers beside a"
          $ref: "#/components/responses/Accepted"
          headers: {Location: {}}
components:
  responses:
    Accepted: {description: Accepted.}
