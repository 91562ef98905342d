# Neither a value that was there already nor one that nobody asked for is the requested change.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 200, content: {text: '{"height": 720, "title": "Launch", "views": 1}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request:
        method: PATCH
        url: https://api.example.com/videos/7
        postData: {text: '{"height": 1080, "title": "Launch"}'}
      response:
        status: 202
        headers: [{name: Location, value: /videos/7/operations/1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: # want warning other-change `a change to "height", although`
        status: 200
        content: {text: '{"height": 480, "title": "Launch", "views": 2}'}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
