# The new token has polled with success, so it is no other user.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1", headers: [{name: Authorization, value: "Bearer a"}]}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL"}'}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: PATCH, url: "https://api.example.com/shops/s1/orders/o1", headers: [{name: Authorization, value: "Bearer a"}], postData: {text: '{"quantity": 25}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1", headers: [{name: Authorization, value: "Bearer b"}]}
      response: {status: 200, content: {text: '{"status": "IN_PROGRESS", "expiresAt": "2026-08-05T05:20:00.000Z"}'}}
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1", headers: [{name: Authorization, value: "Bearer b"}]}
      response: {status: 404, content: {text: ''}} # want gone-before-expiry `was answered 404`
