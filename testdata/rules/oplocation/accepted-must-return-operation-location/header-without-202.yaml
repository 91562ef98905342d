openapi: 3.1.0
paths:
  /videos:
    post: {responses: {"201": {headers: {operation-location: {}}}}} # want no-202 "returns Operation-Location with its 201 but declares no 202"
    put: {responses: {"200": {headers: {Operation-Location: {}}}, "202": {headers: {Operation-Location: {}}}}}
    patch: {responses: {"200": {headers: {Location: {}}}}}
