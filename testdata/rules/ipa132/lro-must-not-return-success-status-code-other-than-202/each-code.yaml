swagger: "2.0"
paths:
  /videos/{id}:
    delete:
      responses:
        200: {} # want "200 beside"
        202: {}
        204: {} # want "204 beside"
        303: {}
        404: {}
        default: {}
