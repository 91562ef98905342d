# Each field already has the requested value in another form, is a secret, or is set by the server.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL", "name": "Bob", "price": 10.5, "tags": ["a", "b"], "due": "2026-01-01T00:00:00Z", "rules": [{"port": 80, "id": 1}], "password": "xxxx", "updatedAt": "2026-01-02T00:00:00Z"}'}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: PATCH, url: "https://api.example.com/shops/s1/orders/o1", postData: {text: '{"name": " bob ", "price": "10.50", "tags": ["b", "a"], "due": "2026-01-01T01:00:00+01:00", "rules": [{"port": 80}], "password": "hunter2", "updatedAt": "2026-01-01T00:00:00Z"}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1"}
      response: {status: 200, content: {text: '{"status": "SUCCEEDED"}'}}
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL", "name": "Bob", "price": 10.5, "tags": ["a", "b"], "due": "2026-01-01T00:00:00Z", "rules": [{"port": 80, "id": 1}], "password": "xxxx", "updatedAt": "2026-01-02T00:00:00Z"}'}}
