# Timestamps, a field that moved before the write, and one that moves with every read.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 200, content: {text: '{"videoId": "7", "height": 720, "likes": 1, "views": 1}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 200, content: {text: '{"videoId": "7", "height": 720, "likes": 2, "views": 2, "seenAt": 5, "meta": {"checked": "2030-03-01T09:00:01Z"}}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 200, content: {text: '{"videoId": "7", "height": 720, "likes": 2, "views": 3}'}}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 200, content: {text: '{"videoId": "7", "height": 720, "likes": 3, "views": 4, "seenAt": 9, "meta": {"checked": "2030-03-01T09:00:04Z"}}'}}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
