# Any status but Running is terminal.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers: [{name: Operation-Location, value: "https://api.example.com/operations/1"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: {status: 200, content: {text: '{"status": "NotStarted"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: # want terminal-changed "terminal.*NotStarted"
        status: 200
        content: {text: '{"status": "Running"}'}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: POST, url: "https://api.example.com/clips"}
      response:
        status: 202
        headers: [{name: Operation-Location, value: "https://api.example.com/operations/2"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: GET, url: "https://api.example.com/operations/2"}
      response: {status: 200, content: {text: '{"status": "Failed"}'}}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: GET, url: "https://api.example.com/operations/2"}
      response: # want terminal-changed "terminal.*Failed"
        status: 200
        content: {text: '{"status": "Succeeded"}'}
