# The expiry holds for a poll whose body was not recorded.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers: [{name: Location, value: /videos/operations/1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response:
        status: 200
        content: {text: '{"status": "SUCCEEDED", "expiresAt": "2030-03-01T09:01:00Z"}'}
    - startedDateTime: "2030-03-01T09:01:30Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: # want served-after-expiry "200 after"
        status: 200
        content: {size: 60}
