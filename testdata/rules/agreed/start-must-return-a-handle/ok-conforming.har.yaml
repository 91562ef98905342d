# all rules
# A success and a failure.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: {status: 202, headers: [{name: Location, value: "/v3/jobs/1"}, {name: X-Trace, value: "t"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: {status: 200, content: {text: '{"id": "1", "state": "running", "problems": []}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: {status: 200, content: {text: '{"id": "1", "state": "done", "problems": [], "finished_at": "2030-03-01T09:00:02Z"}'}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: {status: 202, headers: [{name: Location, value: "/v3/jobs/2"}, {name: X-Trace, value: "t"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/2"}
      response: {status: 200, content: {text: '{"id": "1", "state": "broken", "problems": [{"code": "E"}]}'}}
