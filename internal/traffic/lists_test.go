package traffic_test

import (
	"fmt"
	"strings"
	"testing"

	"lrolint/internal/traffic"
)

func TestListsInEachEnvelope(t *testing.T) {
	for body, want := range map[string]string{
		`[{"id": 1}]`: "[1] whole",
		`{"results": [{"customerId": 2, "orderId": 1}], "links": [{"rel": "self"}], "totalCount": 1}`: "[1] whole",
		`{"results": [{"id": 1}], "links": [{"rel": "next"}]}`:                                        "[1] part",
		`{"orders": [{"name": "a"}], "unreachable": [], "nextPageToken": ""}`:                         "[a] whole",
		`{"value": [{"id": 1}], "nextLink": "/orders?page=2"}`:                                        "[1] part",
		`{"data": [{"id": 1}], "has_more": true}`:                                                     "[1] part",
		`{"_embedded": {"things": [{"id": 1}]}, "page": {"totalElements": 9}}`:                        "[1] part",
		`{"id": 7, "lines": [{"id": 1}]}`:                                                             "[] part",
	} {
		list := mustLoad(t, exchange("GET", "/orders", 200, body), accepted("/orders/1", "/op")).Timelines[0].Collection.Before[0]
		items, _ := list.Items()
		var ids []string
		for _, item := range items {
			ids = append(ids, list.ItemID(item))
		}
		if got := fmt.Sprint(ids, " ", map[bool]string{true: "whole", false: "part"}[list.IsWholeList()]); got != want {
			t.Errorf("%s: got %s, want %s", body, got, want)
		}
	}
}

func TestTemplate(t *testing.T) {
	for request, want := range map[string]string{
		"PATCH /orders/a":                     "/orders/{id}",
		"PATCH /api/v2/groups/acme/orders/o1": "/api/v2/groups/{id}/orders/{id}",
		"POST /groups/g1/orders":              "/groups/{id}/orders",
		"POST /orders/a:ship":                 "/orders/{id}:ship",
		"POST /orders/a/ship":                 "/orders/{id}/ship",
		"POST /orders/import":                 "/orders/import",
		"POST /orders:import":                 "/orders:import",
		"PUT /groups/g1/backup":               "/groups/{id}/backup",
		"PUT /management/tenants":             "/management/tenants",
		"DELETE /aws/instances/i-1":           "/aws/instances/{id}",
		"DELETE /inventory/5f0c1a2b":          "/inventory/{id}",
		"DELETE /ec2/2024-01-01/host/17":      "/ec2/2024-01-01/host/{id}",
		"PATCH /orders/{orderId}":             "/orders/{orderId}",
		"POST /":                              "/",
	} {
		method, path, _ := strings.Cut(request, " ")
		if got := traffic.Template(method, path); got != want {
			t.Errorf("%s: got %s, want %s", request, got, want)
		}
	}
}
