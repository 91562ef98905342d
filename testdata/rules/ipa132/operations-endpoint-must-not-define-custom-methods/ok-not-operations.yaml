# A glob may name the path with its custom method or without.
# config: not-operations: ["/clinics/operations/{id}", "/wards/operations:schedule"]
openapi: 3.1.0
paths:
  /clinics/operations/{id}:cancel: {post: {}}
  /wards/operations:schedule: {post: {}}
