openapi: 3.1.0
paths:
  /videos/{id}:
    put: {responses: {"202": {headers: {location: {}}}}} # want "Location.*in its place"
    patch: {responses: {"202": {headers: {Azure-AsyncOperation: {}}}}} # want "Azure-AsyncOperation.*in its place"
