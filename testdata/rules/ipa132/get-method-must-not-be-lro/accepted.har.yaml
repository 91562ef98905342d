# One finding for a path, however often it is read.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: # want long-running "GET /videos/7 was answered 202"
        status: 202
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 202, content: {text: ""}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/8"}
      response: {status: 200, content: {text: ""}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/clips/9"}
      response: # want long-running "GET /clips/9"
        status: 202
        content: {text: ""}
