# A poll's own Retry-After replaces the one before.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/1"}
          - {name: Retry-After, value: "1"}
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response:
        status: 429
        headers: [{name: Retry-After, value: "60"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: # want warning too-soon "asked for 60s"
        status: 200
        content: {text: '{"status": "Running"}'}
