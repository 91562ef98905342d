# Clients stop at both.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: {status: 202, headers: [{name: Operation-Location, value: "https://api.example.com/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: # want values:status `the standard value is "Succeeded"`
        status: 200
        content: {text: '{"status": "succeeded"}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/clips"}
      response: {status: 202, headers: [{name: Operation-Location, value: "https://api.example.com/operations/12"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/operations/12"}
      response: # want values:status "sounds unfinished"
        status: 200
        content: {text: '{"status": "NotStarted"}'}
