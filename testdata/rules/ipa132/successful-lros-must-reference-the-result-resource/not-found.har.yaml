# A 404 from before the end is expected.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 404, content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: {status: 200, content: {text: '{"status": "SUCCEEDED", "resultHref": "/videos/7"}'}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: # want not-found:resultHref "was answered 404"
        status: 404
        content: {text: ''}
