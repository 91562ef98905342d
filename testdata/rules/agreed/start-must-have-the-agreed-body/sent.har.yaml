# The convention forbids a body.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want body "202 with a body"
        status: 202
        headers: [{name: Location, value: "/v3/jobs/1"}, {name: X-Trace, value: "t"}]
        content: {text: '{"id": "1"}'}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: {status: 200, content: {text: '{"id": "1", "state": "done"}'}}
