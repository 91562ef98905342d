swagger: "2.0"
paths:
  /videos/operations/{id}:
    get: {responses: {"200": {schema: {properties: {id: {}, status: {}}}}}} # want schema "must return"
  /clips/operations/{id}:
    get: {responses: {"200": {schema: {properties: {operationId: {}, state: {}}}}}} # want schema "must return"
