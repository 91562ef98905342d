openapi: 3.1.0
paths:
  /videos/{videoId}:
    get: {security: [{oauth: [admin]}, {oauth: [read]}]}
  /videos/{videoId}/operations:
    get: {security: [{oauth: [admin]}]} # want security `other security than its parent's read: it lacks "oauth \(read\)";`
