# convention: aip-151
# A flag with no error is a success.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/v1/videos"}
      response: {status: 200, content: {text: '{"name": "operations/1"}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/v1/operations/1"}
      response: # want missing:response `done true and no result`
        status: 200
        content: {text: '{"name": "operations/1", "done": true}'}
