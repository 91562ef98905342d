swagger: "2.0"
paths:
  /clinic/operations/{id}:
    get: {responses: {"200": {schema: {properties: {surgeon: {}, realEstate: {}, statusCode: {}}}}}}
    delete: {}
  /calculator/operations:
    get: {responses: {"200": {schema: {type: array, items: {type: string}}}}}
    post: {}
  /aggregated/operations:
    get: {responses: {"200": {schema: {properties: {byZone: {additionalProperties: {}}, unreachable: {items: {type: string}}}}}}}
    post: {} # want method "changes an Operation"
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {properties: {job_status: {}}}}}}
    delete: {} # want method "changes an Operation"
  /clips/operations/{id}:
    get: {responses: {"200": {schema: {properties: {lifecycleState: {}}}}}}
    delete: {} # want method "changes an Operation"
  /albums/operations/{id}:
    delete: {responses: {"200": {schema: {$ref: "#/definitions/OperationResponse"}}}} # want method "changes an Operation"
definitions:
  OperationResponse: {properties: {operationId: {}, status: {}}}
