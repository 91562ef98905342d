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
      response: # want missing:customMethod `no "customMethod"`
        status: 200
        content: {text: '{"operationId": "1", "operationType": "CUSTOM", "createdAt": "2030-03-01T09:00:00Z", "updatedAt": "2030-03-01T10:00:00.5+01:00"}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers: [{name: Location, value: /videos/operations/2}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/2"}
      response: # want present:customMethod "customMethod.*although"
        status: 200
        content: {text: '{"operationId": "2", "operationType": "CREATE", "customMethod": "encode", "createdAt": "2030-03-01T09:00:00Z", "updatedAt": "2030-03-01T10:00:00.5+01:00"}'}
