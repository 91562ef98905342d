openapi: 3.1.0
paths:
  /videos/{videoId}:
    get:
      security: [{oauth: [videos.read]}]
  /videos/{videoId}/operations:
    get:
      security: [{oauth: [admin]}] # want security "give it the same security"
