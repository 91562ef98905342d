# The Operation went with its resource.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: DELETE, url: "https://api.example.com/videos/7"}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING", "expiresAt": "2030-04-01T09:00:00Z"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: # want gone-before-expiry "does not expire until 2030-04-01"
        status: 404
        content: {text: ''}
