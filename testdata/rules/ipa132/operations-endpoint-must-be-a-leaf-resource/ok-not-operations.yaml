# config: not-operations: ["/clinics/*/operations/**"]
openapi: 3.1.0
paths:
  /clinics/{id}/operations/{surgeryId}/notes: {}
  /clinics/{id}/operations/{surgeryId}/operations/{operationId}: {}
