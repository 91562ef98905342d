# The other create asked for other values.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders"}
      response: {status: 200, content: {text: '{"results": []}'}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: POST, url: "https://api.example.com/shops/s1/orders", postData: {text: '{"quantity": 7}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/operations/op-2"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: POST, url: "https://api.example.com/shops/s1/orders", postData: {text: '{"quantity": 25}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders"}
      response: {status: 200, content: {text: '{"results": [{"orderId": "o9", "quantity": 25, "size": "SMALL"}]}'}} # want change-visible `shows a new item with the requested values`
    - startedDateTime: "2026-07-01T12:00:08Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/operations/op-1"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
    - startedDateTime: "2026-07-01T12:00:10Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/operations/op-2"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
