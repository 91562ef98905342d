log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers: [{name: Operation-Location, value: "https://api.example.com/operations/1"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: # want present:error "although.*Running"
        status: 200
        content: {text: '{"status": "Running", "error": {"code": "Codec", "message": "Unknown codec."}}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/clips"}
      response:
        status: 202
        headers: [{name: Operation-Location, value: "https://api.example.com/operations/2"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/operations/2"}
      response: # want present:error "although.*Succeeded"
        status: 200
        content: {text: '{"status": "Succeeded", "error": {"code": "Codec", "message": "Unknown codec."}}'}
