openapi: 3.1.0
paths:
  /videos/{id}:
    put: {responses: {"202": {headers: {location: {}}}}} # want header "Location.*in its place"
    patch: {responses: {"202": {headers: {Azure-AsyncOperation: {}}}}} # want header "Azure-AsyncOperation.*in its place"
