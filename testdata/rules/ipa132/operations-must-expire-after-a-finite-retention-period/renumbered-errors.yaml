openapi: 3.1.0
paths:
  /videos/operations/{id}:
    get: {responses: {"480": {description: NotFoundException}}}
  /clips/operations/{id}:
    get: {responses: {"480": {description: BadRequestException}}} # want warning no-404 "declares no 404"
