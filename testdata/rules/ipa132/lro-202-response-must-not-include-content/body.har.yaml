log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want body "202 with a body"
        status: 202
        content: {text: '{"id": "7"}'}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: POST, url: "https://api.example.com/channels"}
      response: # want body "202 with a body"
        status: 202
        content: {text: 'Accepted'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/playlists"}
      response: {status: 202, content: {text: ""}}
