# A poll may renew the URL.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: {status: 202, headers: [{name: Operation-Location, value: "https://api.example.com/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: # want insecure:Operation-Location "poll over http"
        status: 200
        headers: [{name: Operation-Location, value: "http://api.example.com/operations/1"}]
        content: {text: '{"status": "Running"}'}
