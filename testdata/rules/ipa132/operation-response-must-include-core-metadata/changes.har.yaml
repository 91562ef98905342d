# Each poll is compared with the one before.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING", "operationId": "1", "operationType": "UPDATE", "createdAt": "2030-03-01T09:00:00Z", "updatedAt": "2030-03-01T09:00:01Z"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: # want changed:operationId "changed between polls"
        status: 200
        content: {text: '{"status": "PENDING", "operationId": "2", "operationType": "UPDATE", "createdAt": "2030-03-01T09:00:00Z", "updatedAt": "2030-03-01T09:00:01Z"}'}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: # want changed:createdAt "changed between polls"
        status: 200
        content: {text: '{"status": "PENDING", "operationId": "1", "operationType": "UPDATE", "createdAt": "2030-03-01T09:00:01Z", "updatedAt": "2030-03-01T09:00:01Z"}'}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: # want went-back:updatedAt "went back"
        status: 200
        content: {text: '{"status": "PENDING", "operationId": "1", "operationType": "UPDATE", "createdAt": "2030-03-01T09:00:00Z", "updatedAt": "2030-03-01T09:00:00Z"}'}
