# convention: azure
# A DELETE needs none.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want no-body "202 with no body"
        status: 202
        headers: [{name: Operation-Location, value: "https://api.example.com/o/1"}]
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/o/1"}
      response: {status: 200, content: {text: '{"id": "1", "status": "Succeeded"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: DELETE, url: "https://api.example.com/videos/7"}
      response: {status: 202, headers: [{name: Operation-Location, value: "https://api.example.com/o/12"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/o/12"}
      response: {status: 200, content: {text: '{"id": "1", "status": "Succeeded"}'}}
