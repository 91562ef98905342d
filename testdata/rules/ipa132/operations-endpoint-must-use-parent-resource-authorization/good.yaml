openapi: 3.1.0
paths:
  /videos/{videoId}:
    get:
      security: [{oauth: [videos.read]}]
  /videos/{videoId}/operations:
    get:
      security: [{oauth: [videos.read]}]
