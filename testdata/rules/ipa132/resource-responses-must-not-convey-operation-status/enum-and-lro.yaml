swagger: "2.0"
paths:
  /videos/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Video"}}}}
  /videos/{id}:encode:
    post: {responses: {"202": {}}}
definitions:
  Video:
    properties:
      encoding: {enum: [IN_PROGRESS, SUCCEEDED]} # want warning property:encoding "IN_PROGRESS and SUCCEEDED"
      review: {enum: [IN_PROGRESS, APPROVED]}
      payment: {enum: [DUE, SUCCEEDED]}
      status: {enum: [PENDING, PUBLISHED]}
