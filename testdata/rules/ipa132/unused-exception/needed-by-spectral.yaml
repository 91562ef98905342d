# MongoDB's ruleset reports each of these but the marked ones, and lrolint does not.
openapi: 3.1.0
paths:
  /videos/{id}/publish:
    post:
      x-xgen-IPA-exception:
        xgen-IPA-132-lro-initiation-must-return-202-accepted-with-location: The header is in lower case.
        xgen-IPA-132-lros-must-expose-an-operations-endpoint: It uses those of the video.
      responses: {"202": {headers: {location: {}}}}
  /videos/{id}:
    delete:
      x-xgen-IPA-exception:
        xgen-IPA-132-lro-initiation-must-return-202-accepted-with-location: It is old. # want warning unused "silences nothing"
        xgen-IPA-132-lros-must-expose-an-operations-endpoint: It is old. # want warning unused "silences nothing"
      responses: {"202": {headers: {Location: {}}}}
  /videos/{id}/operations:
    x-xgen-IPA-exception:
      xgen-IPA-132-operation-must-be-a-read-only-resource: It is old. # want warning unused "silences nothing"
    get:
      responses:
        "200":
          x-xgen-IPA-exception: {xgen-IPA-132-operation-endpoints-must-return-operation-response: It is a bare array.}
          content: {application/json: {schema: {items: {$ref: "#/components/schemas/OperationResponse"}}}}
  /videos/{id}/operations/{operationId}:
    x-xgen-IPA-exception:
      xgen-IPA-132-operation-must-be-a-read-only-resource: The properties have no flags.
      IPA-132-operation-must-be-a-read-only-resource: The ruleset does not know this key. # want warning unused "silences nothing"
    get:
      responses:
        "200":
          x-xgen-IPA-exception: {xgen-IPA-132-operation-endpoints-must-return-operation-response: It is old.} # want warning unused "silences nothing"
          content: {application/json: {schema: {$ref: "#/components/schemas/OperationResponse"}}}
  /operations/flights:
    x-xgen-IPA-exception: {xgen-IPA-132-operations-endpoint-must-be-a-leaf-resource: It is our own resource.}
    get: {responses: {"200": {content: {application/json: {schema: {properties: {gate: {}}}}}}}}
components:
  schemas:
    OperationResponse:
      x-xgen-IPA-exception:
        xgen-IPA-132-operation-response-must-define-nested-object-structure: The error is composed.
      properties:
        status: {}
        error: {allOf: [{properties: {code: {}, message: {}, retryable: {}}}]}
