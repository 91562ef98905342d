openapi: 3.1.0
paths:
  /listeners/{id}:
    get: {operationId: listenerDetails, responses: {"202": {}}} # want long-running "GET /listeners"
  /listings/{id}:
    get: {operationId: listingDetails, responses: {"202": {}}} # want long-running "GET /listings"
