# Only a prefix that describes its bodies, and shows no state, is the API's own.
openapi: 3.1.0
paths:
  /patients/{id}/operations/{number}:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {surgeon: {}, notes: {}}}}}}}}
    delete: {}
  /patients/{id}/operations/{number}/operations/{operationId}:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {done: {}}}}}}}}
    delete: {} # want method "changes an Operation"
  /ledger/operations:
    post: {requestBody: {content: {application/json: {schema: {properties: {amount: {}}}}}}}
  /undescribed/operations:
    post: {} # want method "changes an Operation"
  /any-object/operations/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {type: object}}}}}}
    delete: {} # want method "changes an Operation"
  /in-an-envelope/operations/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {data: {properties: {provisioning_state: {}}}}}}}}}}
    delete: {} # want method "changes an Operation"
  /in-a-list/operations:
    get: {responses: {"200": {content: {application/json: {schema: {properties: {value: {items: {properties: {properties: {properties: {state: {}}}}}}}}}}}}}
  /in-a-list/operations/{id}:
    delete: {} # want method "changes an Operation"
  /by-name/operations/{id}:
    get: {responses: {"200": {content: {application/json: {schema: {$ref: "#/components/schemas/OperationResponse"}}}}}}
    delete: {} # want method "changes an Operation"
components:
  schemas:
    OperationResponse: {properties: {operationId: {}, phase: {}}}
