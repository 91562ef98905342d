swagger: "2.0"
paths:
  /videos/{id}:
    put: {responses: {"202": {headers: {x-request-id: {type: string}}}}} # want missing:x-ms-request-id "no x-ms-request-id"
    patch: {responses: {"202": {headers: {X-MS-Request-ID: {type: string}}}}}
    delete: {responses: {"204": {}}}
