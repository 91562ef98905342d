# The result is gone after a DELETE, be it this operation or a later one.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: {status: 200, content: {text: '{"status": "SUCCEEDED", "resultHref": "/videos/7"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: DELETE, url: "https://api.example.com/videos/7"}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "SUCCEEDED", "resultHref": "/videos/7"}'}}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 404, content: {text: ''}}
