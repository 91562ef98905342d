log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/v2/videos"}
      response: # want global "no parent"
        status: 202
        headers: [{name: Location, value: "https://api.example.com/v2/operations/1"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/v2/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/v2"}
      response: # want global "no parent"
        status: 202
        headers: [{name: Location, value: /v2/operations/2}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/v2/operations/2"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
