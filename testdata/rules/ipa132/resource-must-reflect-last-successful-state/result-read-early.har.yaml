# The end shows which resource the create made.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: # want change-visible "the new resource while"
        status: 200
        content: {text: '{"videoId": "7", "height": 1080}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: {status: 200, content: {text: '{"status": "SUCCEEDED", "resultHref": "/videos/7"}'}}
