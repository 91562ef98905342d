# convention: azure
# A DELETE needs no body, but clients parse one that is there.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/wa"}
      response: # want malformed-body "not a JSON object"
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/a"}
        content: {text: 'Accepted'}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/operations/a"}
      response:
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded"}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: DELETE, url: "https://api.example.com/wb"}
      response: # want malformed-body "not a JSON object"
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/b"}
        content: {text: '[]'}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/operations/b"}
      response:
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded"}'}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: DELETE, url: "https://api.example.com/wc"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/c"}
        content: {text: ''}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: GET, url: "https://api.example.com/operations/c"}
      response:
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded"}'}
