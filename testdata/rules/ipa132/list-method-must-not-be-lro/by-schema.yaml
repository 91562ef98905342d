openapi: 3.1.0
paths:
  /history:
    get: {operationId: getHistory, responses: {"202": {}, "200": {content: {application/json: {schema: {type: array}}}}}} # want long-running "GET /history"
  /feed:
    get: {responses: {"202": {}, "200": {content: {application/json: {schema: {properties: {entries: {items: {}}, links: {items: {}}, next_page_token: {}, totalCount: {}}}}}}}} # want long-running "GET /feed"
  /inbox:
    get: {responses: {"202": {}, "200": {content: {application/json: {schema: {properties: {_embedded: {properties: {mail: {items: {}}}}, _links: {}}}}}}}} # want long-running "GET /inbox"
  /limits:
    get: {responses: {"202": {}, "200": {content: {application/json: {schema: {properties: {rules: {items: {}}, account: {}}}}}}}}
  /subtitles:
    get: {responses: {"202": {}, "200": {content: {text/vtt: {schema: {type: string}}}}}}
  /tags/{id}:
    get: {responses: {"202": {}, "200": {content: {application/json: {schema: {type: array}}}}}}
