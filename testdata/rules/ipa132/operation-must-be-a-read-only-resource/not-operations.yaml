# config: not-operations: ["/clinics/*/operations/**"]
openapi: 3.1.0
paths:
  /clinics/{id}/operations: {post: {}}
  /clinics/{id}/operations/{surgeryId}: {delete: {}}
  /clinics/operations/{id}: {delete: {}} # want method "DELETE"
