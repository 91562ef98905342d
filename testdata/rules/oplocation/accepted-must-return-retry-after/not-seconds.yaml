openapi: 3.1.0
paths:
  /videos/{id}:
    put: {responses: {"202": {headers: {Retry-After: {schema: {type: string, format: date-time}}}}}} # want "a date"
    patch: {responses: {"202": {headers: {Retry-After: {schema: {type: string, format: http-date}}}}}} # want "a date"
    delete: {responses: {"202": {headers: {Retry-After: {schema: {type: boolean}}}}}} # want "a boolean"
