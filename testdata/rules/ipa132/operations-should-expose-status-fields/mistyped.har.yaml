# The fields may be left out, but not be of another type.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: # want warning malformed:progress.total "must be a number" warning malformed:statusMessage "must be a string"
        status: 200
        content: {text: '{"status": "PENDING", "progress": {"total": "9"}, "statusMessage": 5}'}
