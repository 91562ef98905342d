# Outside an Operations path, the shape alone means nothing.
swagger: "2.0"
paths:
  /videos:
    post:
      responses:
        "200": {schema: {properties: {operationId: {}, status: {}}}}
