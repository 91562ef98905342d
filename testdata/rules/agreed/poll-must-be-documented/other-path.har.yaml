# The server has a second way of polling.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want other-path "does not end in /jobs/{id}"
        status: 202
        headers: [{name: Location, value: "/v3/tasks/1"}, {name: X-Trace, value: "t"}]
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/v3/tasks/1"}
      response: {status: 200, content: {text: '{"id": "1", "state": "done"}'}}
