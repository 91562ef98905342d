# The items of a Get's own array are not the resource.
swagger: "2.0"
paths:
  /videos/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Video"}}}}
    put: {responses: {"202": {}}}
definitions:
  Video:
    properties:
      reviews:
        items:
          properties:
            stage: {enum: [IN_PROGRESS, SUCCEEDED]}
