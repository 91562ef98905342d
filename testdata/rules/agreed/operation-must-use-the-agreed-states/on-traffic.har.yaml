# Each state is known, and an end lasts.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: {status: 202, headers: [{name: Location, value: "/v3/jobs/1"}, {name: X-Trace, value: "t"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: # want malformed:state "not a standard value"
        status: 200
        content: {text: '{"id": "1", "state": "queued"}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: # want missing:state `no "state"`
        status: 200
        content: {text: '{"id": "1"}'}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: {status: 200, content: {text: '{"id": "1", "state": "done"}'}}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: # want terminal-changed `from the terminal "done"`
        status: 200
        content: {text: '{"id": "1", "state": "running"}'}
