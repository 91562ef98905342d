# The id is stable, and a failure has its error.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: {status: 202, headers: [{name: Location, value: "/v3/jobs/1"}, {name: X-Trace, value: "t"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: {status: 200, content: {text: '{"id": "1", "state": "running"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: # want changed:id "changed between polls in the Job"
        status: 200
        content: {text: '{"id": "2", "state": "running"}'}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: # want missing:problems `nothing in "problems"`
        status: 200
        content: {text: '{"id": "2", "state": "broken", "problems": []}'}
