# The earlier read shows which field holds the id.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: GET, url: "https://api.example.com/people/ann"}
      response: {status: 200, content: {text: '{"login": "ann", "age": 30}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: PATCH, url: "https://api.example.com/people/ann", postData: {text: '{"age": 31}'}}
      response: {status: 202, headers: [{name: Location, value: "/people/ann/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/people"}
      response: # want change-visible `the List shows the requested "age"`
        status: 200
        content: {text: '[{"login": "bob", "boss": "ann", "age": 50}, {"login": "ann", "age": 31}]'}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/people/ann/operations/1"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
