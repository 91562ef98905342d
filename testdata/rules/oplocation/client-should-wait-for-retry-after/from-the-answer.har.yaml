# The wait starts when the response arrives.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      time: 4000
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/1"}
          - {name: Retry-After, value: "5"}
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:06Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: # want warning too-soon "after 2.0s"
        status: 200
        content: {text: '{"status": "Running"}'}
