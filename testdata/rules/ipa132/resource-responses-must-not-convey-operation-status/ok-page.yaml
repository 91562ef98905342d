# A List's resources are its items, and not the page around them.
swagger: "2.0"
paths:
  /videos:
    get:
      responses:
        200:
          schema:
            properties:
              operationStatus: {type: string}
              results: {items: {type: object}}
  /videos/{id}: {delete: {responses: {202: {}}}}
