log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want location-scope "not beneath its parent"
        status: 202
        headers: [{name: Location, value: /videos/jobs/1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/jobs/1"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/videos/7/trim"}
      response: # want location-scope "not beneath its parent"
        status: 202
        headers: [{name: Location, value: /videos/7/jobs/2}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7/jobs/2"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
