# A List that leaves a field out has not removed it.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 200, content: {text: '{"videoId": "7", "height": 720, "title": "Launch"}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7", postData: {text: '{"title": null}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos"}
      response: {status: 200, content: {text: '{"results": [{"videoId": "7", "height": 720}]}'}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
