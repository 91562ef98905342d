# The rule on states reports the cause.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: {status: 202, headers: [{name: Operation-Location, value: "https://api.example.com/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: {status: 200, content: {text: '{"status": "failed", "error": {"code": "E", "message": "No."}}'}}
