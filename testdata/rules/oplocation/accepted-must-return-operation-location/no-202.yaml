swagger: "2.0"
paths:
  /videos:
    post:
      x-ms-long-running-operation: true
      responses: {"201": {headers: {Operation-Location: {type: string}}}} # want no-202 "no 202"
