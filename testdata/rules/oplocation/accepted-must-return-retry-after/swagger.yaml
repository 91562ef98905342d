swagger: "2.0"
paths:
  /videos/{id}:
    put: {responses: {"202": {headers: {Retry-After: {type: string, format: date}}}}} # want type "a date"
    patch: {responses: {"202": {headers: {Retry-After: {type: integer, format: int32}}}}}
