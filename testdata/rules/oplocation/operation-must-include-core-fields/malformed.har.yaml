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
      response: # want malformed:id `"id"` malformed:status `"status"` malformed:createdAt `"createdAt"` malformed:lastUpdatedAt `"lastUpdatedAt"`
        status: 200
        content: {text: '{"id": 1, "status": 0, "createdAt": "today", "lastUpdatedAt": 1898586000}'}
