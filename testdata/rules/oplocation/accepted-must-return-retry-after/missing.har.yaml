log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want missing:Retry-After "no Retry-After header"
        status: 202
        content: {text: ""}
