# all rules
openapi: 3.1.0
paths:
  /providers/Acme.Media/operations:
    get:
      summary: Lists the methods that this provider offers.
