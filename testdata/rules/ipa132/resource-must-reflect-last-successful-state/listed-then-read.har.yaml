# Only the List was read before.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders"}
      response: {status: 200, content: {text: '{"results": [{"orderId": "o1", "quantity": 10, "size": "SMALL"}]}'}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: PATCH, url: "https://api.example.com/shops/s1/orders/o1", postData: {text: '{"quantity": 25}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 25, "size": "SMALL"}'}} # want change-visible `shows the requested "quantity"`
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
