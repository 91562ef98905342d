# A proxy ended TLS, and the server named its own scheme.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7"}
      response: # want insecure:Location "poll over http"
        status: 202
        headers: [{name: Location, value: "http://api.example.com/videos/7/operations/1"}]
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "http://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
