swagger: "2.0"
paths:
  /taxonomy.{format}:
    get: {responses: {"202": {}, "200": {schema: {type: array}}}} # want long-running "GET /taxonomy"
  /tags/{id}.{format}:
    get: {responses: {"202": {}, "200": {schema: {type: array}}}}
  /operationresults/{id}:
    get: {operationId: Servers_ListOperationResults, responses: {"202": {}}}
  /dns: {get: {responses: {"202": {}}}}
  /settings: {get: {responses: {"202": {}}}}
  /invoices: {get: {responses: {"202": {}}}} # want long-running "GET /invoices"
  /ingresses/{zone}: {get: {operationId: listIngresses, responses: {"202": {}}}} # want long-running "GET /ingresses"
  /streams/{id}: {get: {operationId: listenToStream, responses: {"202": {}}}}
