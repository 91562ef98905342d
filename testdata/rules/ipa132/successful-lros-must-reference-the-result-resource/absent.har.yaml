log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers: [{name: Location, value: /videos/operations/1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: # want missing:resultHref "resultHref"
        status: 200
        content: {text: '{"status": "SUCCEEDED"}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/clips"}
      response:
        status: 202
        headers: [{name: Location, value: /clips/operations/2}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/clips/operations/2"}
      response: # want missing:resultHref "resultHref"
        status: 200
        content: {text: '{"status": "SUCCEEDED", "resultHref": null}'}
