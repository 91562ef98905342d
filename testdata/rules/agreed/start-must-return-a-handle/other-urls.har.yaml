# convention: azure
# Each of the first three stops Azure's poller.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/wa"}
      response: # want second-handle:Azure-AsyncOperation "another URL to poll"
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/a"}
          - {name: Azure-AsyncOperation, value: "https://api.example.com/other"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/operations/a"}
      response:
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded"}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/wb"}
      response: # want relative:Location "relative Location"
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/b"}
          - {name: Location, value: "/wb/1"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/operations/b"}
      response:
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded"}'}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: POST, url: "https://api.example.com/wc"}
      response: # want no-202 "answered 206"
        status: 206
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/c"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: GET, url: "https://api.example.com/operations/c"}
      response:
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded"}'}
    - startedDateTime: "2030-03-01T09:00:06Z"
      request: {method: POST, url: "https://api.example.com/wd"}
      response:
        status: 202
        headers:
          - {name: Operation-Location, value: "https://api.example.com/operations/d"}
          - {name: Azure-AsyncOperation, value: "https://api.example.com/operations/d"}
          - {name: Location, value: "https://api.example.com/wd/1"}
        content: {text: '{}'}
    - startedDateTime: "2030-03-01T09:00:07Z"
      request: {method: GET, url: "https://api.example.com/operations/d"}
      response:
        status: 200
        content: {text: '{"id": "1", "status": "Succeeded"}'}
