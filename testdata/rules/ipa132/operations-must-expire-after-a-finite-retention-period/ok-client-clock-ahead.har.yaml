# By the Date header, it has not expired yet.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL"}'}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: PATCH, url: "https://api.example.com/shops/s1/orders/o1", postData: {text: '{"quantity": 25}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1"}
      response: {status: 200, headers: [{name: Date, value: "Wed, 01 Jul 2026 11:00:04 GMT"}], content: {text: '{"status": "SUCCEEDED", "expiresAt": "2026-07-01T11:10:00.000Z"}'}}
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 25, "size": "SMALL"}'}}
