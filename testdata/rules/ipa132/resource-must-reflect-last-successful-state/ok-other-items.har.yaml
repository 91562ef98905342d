# One item was given the values, and another was created with others.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: GET, url: "https://api.example.com/videos"}
      response: {status: 200, content: {text: '{"results": [{"videoId": "7", "height": 720}]}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: POST, url: "https://api.example.com/videos", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos"}
      response: {status: 200, content: {text: '{"results": [{"videoId": "7", "height": 1080}, {"videoId": "8", "height": 480}]}'}}
