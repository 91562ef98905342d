# One is never found, one is lost, and one keeps failing. A refused credential is no fault.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: {status: 202, headers: [{name: Location, value: "/v3/jobs/1"}, {name: X-Trace, value: "t"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/1"}
      response: # want first-poll "answered 404"
        status: 404
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/clips"}
      response: {status: 202, headers: [{name: Location, value: "/v3/jobs/12"}, {name: X-Trace, value: "t"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/12"}
      response: {status: 200, content: {text: '{"id": "1", "state": "running"}'}}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/12"}
      response: # want poll-failed "404 before the work had ended"
        status: 404
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: POST, url: "https://api.example.com/shows"}
      response: {status: 202, headers: [{name: Location, value: "/v3/jobs/13"}, {name: X-Trace, value: "t"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:06Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/13"}
      response: {status: 200, content: {text: '{"id": "1", "state": "running"}'}}
    - startedDateTime: "2030-03-01T09:00:07Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/13"}
      response: {status: 500, content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:08Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/13"}
      response: {status: 500, content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:09Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/13"}
      response: # want poll-failed "answered 500"
        status: 500
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:10Z"
      request: {method: POST, url: "https://api.example.com/films"}
      response: {status: 202, headers: [{name: Location, value: "/v3/jobs/14"}, {name: X-Trace, value: "t"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:11Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/14"}
      response: {status: 200, content: {text: '{"id": "1", "state": "running"}'}}
    - startedDateTime: "2030-03-01T09:00:12Z"
      request: {method: GET, url: "https://api.example.com/v3/jobs/14"}
      response: {status: 401, content: {text: ''}}
