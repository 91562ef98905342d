swagger: "2.0"
paths:
  /videos/{id}:
    delete:
      responses:
        200: {} # want code:200 "200 beside"
        202: {}
        204: {} # want code:204 "204 beside"
        303: {}
        404: {}
        default: {}
