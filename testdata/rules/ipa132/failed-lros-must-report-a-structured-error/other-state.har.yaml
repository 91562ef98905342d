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
      response: # want present:error "although.*IN_PROGRESS"
        status: 200
        content: {text: '{"status": "IN_PROGRESS", "error": {"code": "CODEC", "message": "Unknown codec.", "retryable": false}}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/clips"}
      response:
        status: 202
        headers: [{name: Location, value: /clips/operations/2}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/clips/operations/2"}
      response: # want present:error "although.*CANCELED"
        status: 200
        content: {text: '{"status": "CANCELED", "error": {"code": "CODEC", "message": "Unknown codec.", "retryable": false}}'}
