# The List had the result before, since it is the resource that was updated.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: GET, url: "https://api.example.com/videos"}
      response: {status: 200, content: {text: '[{"id": "6"}, {"id": "7"}]'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "SUCCEEDED", "resultHref": "/videos/7"}'}}
