log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/1"}
          - {name: Retry-After, value: "30"}
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: # want warning too-soon "Retry-After asked for 30s"
        status: 200
        content: {text: '{"id": "1", "status": "Running"}'}
