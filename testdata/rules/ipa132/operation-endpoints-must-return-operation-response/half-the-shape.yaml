swagger: "2.0"
paths:
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {properties: {id: {}, status: {}}}}}} # want "must return"
  /clips/operations/{id}:
    get: {responses: {"200": {schema: {properties: {operationId: {}, state: {}}}}}} # want "must return"
