openapi: 3.1.0
paths:
  /videos/{id}:
    put: {responses: {"202": {headers: {Retry-After: {schema: {type: string, format: date-time}}}}}} # want type "a date"
    patch: {responses: {"202": {headers: {Retry-After: {schema: {type: string, format: http-date}}}}}} # want type "a date"
    delete: {responses: {"202": {headers: {Retry-After: {schema: {type: boolean}}}}}} # want type "a boolean"
