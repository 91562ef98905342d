# A create brings the deleted id back.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL"}'}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: DELETE, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1"}
      response: {status: 200, content: {text: '{"status": "SUCCEEDED"}'}}
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 404, content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:08Z"
      request: {method: POST, url: "https://api.example.com/shops/s1/orders", postData: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL"}'}}
      response: {status: 201, content: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL"}'}}
    - startedDateTime: "2026-07-01T12:00:10Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL"}'}}
