openapi: 3.1.0
paths:
  /videos/{id}/stats:
    get: {operationId: videos/get-stats, responses: {"202": {}}}
  /videos/{id}/poster:
    get: {operationId: Videos_GetPoster, responses: {"202": {}}}
  /listings/{id}:
    get: {operationId: listingById, responses: {"202": {}}}
  /captions/{language}:
    get: {operationId: Captions_ListByLanguage, responses: {"202": {}}} # want long-running "must answer at once"
  /clips:
    get: {operationId: read_clips_get, responses: {"202": {}}} # want long-running "must answer at once"
