log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want missing:Location "no Location header"
        status: 202
        headers: [{name: Content-Location, value: /videos/7}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: POST, url: "https://api.example.com/channels"}
      response: {status: 201, content: {text: ""}}
