log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/1"}
          - {name: Retry-After, value: "Fri, 01 Mar 2030 09:00:20 GMT"}
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: # want warning too-soon "asked for 20s"
        status: 200
        content: {text: '{"status": "Running"}'}
