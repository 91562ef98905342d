# The header is missing.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want missing:X-Trace "202 with no X-Trace"
        status: 202
        headers: [{name: Location, value: "/v3/jobs/1"}]
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: {status: 200, content: {text: '{"id": "1", "state": "done"}'}}
