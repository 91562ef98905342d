log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers: [{name: Operation-Location, value: "https://api.example.com/operations/1"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: # want missing:id `no "id"` missing:createdAt `no "createdAt"` missing:lastUpdatedAt `no "lastUpdatedAt"`
        status: 200
        content: {text: '{"status": "Running"}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers: [{name: Operation-Location, value: "https://api.example.com/operations/2"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/operations/2"}
      response: # want missing:status `no "status"`
        status: 200
        content: {text: '{"id": "2", "status": null, "createdAt": "2030-03-01T09:00:00Z", "lastUpdatedAt": "2030-03-01T09:00:01Z"}'}
