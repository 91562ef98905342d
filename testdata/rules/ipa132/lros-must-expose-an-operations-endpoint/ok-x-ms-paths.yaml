swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
x-ms-paths:
  /videos/operations?view=all: {get: {}}
  /videos/operations/{id}?view=all: {get: {}}
