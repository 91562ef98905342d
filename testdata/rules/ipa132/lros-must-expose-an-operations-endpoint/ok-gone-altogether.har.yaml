# The rule on expiry reports an Operation that is gone.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7"}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING", "operationId": "1"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 404, content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations"}
      response: {status: 200, content: {text: '{"results": []}'}}
