# A singleton that holds one array is no List.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: GET, url: "https://api.example.com/videos/7/settings"}
      response: {status: 200, content: {text: '{"public": false, "tracks": []}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7/settings", postData: {text: '{"public": true}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/settings/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/7/settings"}
      response: # want warning other-change `a read shows a change to "tracks"`
        status: 200
        content: {text: '{"public": false, "tracks": [{"id": 1}]}'}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7/settings/operations/1"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
