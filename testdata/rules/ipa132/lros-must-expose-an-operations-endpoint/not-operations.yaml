# The segment is an ordinary one there, so the LRO needs endpoints.
# config: not-operations: ["/clinics/*/operations/**"]
openapi: 3.1.0
paths:
  /clinics/{id}/operations/{surgeryId}:
    put: {responses: {"202": {}}} # want missing "no Operations endpoints"
