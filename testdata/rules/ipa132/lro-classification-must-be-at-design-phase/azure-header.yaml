# The other polling header, in any case and on any 2xx.
openapi: 3.1.0
paths:
  /videos/{id}:
    put:
      responses:
        2XX:
          headers:
            azure-asyncoperation: {} # want warning undeclared "Azure-AsyncOperation"
