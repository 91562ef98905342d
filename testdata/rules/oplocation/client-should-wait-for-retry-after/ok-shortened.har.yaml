# A timer may fire a little early.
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
    - startedDateTime: "2030-03-01T09:00:29.950Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response:
        status: 200
        headers: [{name: Retry-After, value: "2"}]
        content: {text: '{"status": "Running"}'}
    - startedDateTime: "2030-03-01T09:00:32Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: {status: 200, content: {text: '{"status": "Succeeded"}'}}
