# Each is compared with the first, by its properties and its statuses.
swagger: "2.0"
paths:
  /videos:
    post: {responses: {"202": {}}}
  /operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/First"}}}}
  /a/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Reordered"}}}}
  /b/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Renamed"}}}}
  /c/operations/{id}:
    get: {responses: {"200": {schema: {$ref: "#/definitions/Cancelable"}}}}
definitions:
  First: {properties: {id: {}, status: {enum: [Running, Failed]}}}
  Reordered: {properties: {status: {enum: [Failed, Running]}, id: {}}}
  Renamed: {properties: {name: {}, status: {enum: [Running, Failed]}}} # want second-resource `has "name", and lacks "id"`
  Cancelable: {properties: {id: {}, status: {enum: [Running, Failed, Canceled]}}} # want second-resource `"Canceled" as a status`
