# Optional fields are checked if they are sent.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: {status: 202, headers: [{name: Location, value: "/v3/jobs/1"}, {name: X-Trace, value: "t"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: # want malformed:finished_at "RFC 3339" missing:problems.code `no "problems.code"`
        status: 200
        content: {text: '{"id": "1", "state": "broken", "finished_at": "today", "problems": [{}]}'}
