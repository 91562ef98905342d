openapi: 3.1.0
paths:
  /videos:
    post:
      x-xgen-long-running-operation: {legacy: true}
      x-xgen-IPA-exception:
        xgen-IPA-132: Validation needs the upload.
        IPA-132-resource-must-reflect-last-successful-state: The title changes at once.
        xgen-IPA-132-operation-response-must-not-use-composition: It extends a base.
        xgen-IPA-104-resource-has-GET: It is write-only.
      responses: {"202": {headers: {Location: {}}}, "400": {}}
  /videos/operations: {get: {}}
  /videos/operations/{id}: {get: {}}
