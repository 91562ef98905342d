# Clients would not know which to follow.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want header "also answered with Azure-AsyncOperation"
        status: 202
        headers: [{name: Operation-Location, value: "https://api.example.com/operations/1"}, {name: Azure-AsyncOperation, value: "https://api.example.com/operations/1"}]
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: {status: 200, content: {text: '{"status": "Running"}'}}
