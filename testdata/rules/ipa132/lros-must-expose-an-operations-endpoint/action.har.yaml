# A POST may drop its last segment, unless a poll shows that it is not CUSTOM.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos/7/publish"}
      response:
        status: 202
        headers: [{name: Location, value: /videos/7/operations/1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING", "operationType": "CUSTOM"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/videos/7/archive"}
      response:
        status: 202
        headers: [{name: Location, value: /videos/7/operations/2}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/2"}
      response: {status: 503, content: {text: ""}}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/2"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: POST, url: "https://api.example.com/videos/7/captions"}
      response: # want location-scope "not beneath its parent"
        status: 202
        headers: [{name: Location, value: /videos/7/operations/3}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:06Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/3"}
      response: {status: 200, content: {text: '{"status": "PENDING", "operationType": "CREATE"}'}}
    - startedDateTime: "2030-03-01T09:00:07Z"
      request: {method: POST, url: "https://api.example.com/videos/7/trim"}
      response: # want location-scope "not beneath its parent"
        status: 202
        headers: [{name: Location, value: /channels/7/operations/4}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:08Z"
      request: {method: GET, url: "https://api.example.com/channels/7/operations/4"}
      response: {status: 200, content: {text: '{"status": "PENDING", "operationType": "CUSTOM"}'}}
