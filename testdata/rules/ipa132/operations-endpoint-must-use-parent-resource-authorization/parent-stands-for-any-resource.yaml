openapi: 3.1.0
paths:
  /v1/{name}: {get: {security: [{key: []}]}}
  /v1/{name}/operations: {get: {}}
  /v1/{name=videos/*}: {get: {security: [{key: []}]}}
  /v1/{name=videos/*}/operations: {get: {}} # want security "asks for no security"
