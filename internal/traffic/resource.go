package traffic

import (
	"net/url"
	"strings"

	"lrolint/internal/lro"
)

// place returns a URL without its query, in one spelling. Exchanges with the same
// place are about the same resource.
func place(address *url.URL) string {
	return Origin(address) + strings.TrimRight(address.Path, "/")
}

// ResourceOf returns the URL of what a request changes. The polling URL, which may
// be nil, tells an action that is written as a path from a collection, and a
// colon in an id from a custom method.
func ResourceOf(convention *lro.Convention, method string, target, pollURL *url.URL) *url.URL {
	if method != "POST" {
		return target
	}
	if pollURL != nil {
		switch lro.Up(lro.Up(place(pollURL))) {
		case place(target):
			return target
		case lro.Up(place(target)):
			// In /orders:import or /orders, what is one segment up is the API's root.
			if lro.Last(lro.Up(place(pollURL))) == convention.Poll.Segment() && withoutVerb(target) == target && Up(target).Path != "" {
				return Up(target)
			}
		}
	}
	return withoutVerb(target)
}

// CollectionOf returns the URL of the List that holds what a request changes, or nil.
// A create has none, since what it changes is the collection itself.
func CollectionOf(convention *lro.Convention, method string, target, pollURL *url.URL) *url.URL {
	resource := ResourceOf(convention, method, target, pollURL)
	collection := Up(resource)
	if method == "POST" && resource == target || collection.Path == "" || isAPIRoot(lro.Last(collection.Path)) {
		return nil
	}
	return collection
}

// Up returns a URL without the last segment of its path.
func Up(address *url.URL) *url.URL {
	return withPath(address, lro.Up(strings.TrimRight(address.EscapedPath(), "/")))
}

func withoutVerb(address *url.URL) *url.URL {
	if resource, verb := lro.Split(address.EscapedPath()); verb != "" {
		return withPath(address, resource)
	}
	return address
}

func withPath(address *url.URL, escaped string) *url.URL {
	changed := *address
	changed.RawPath = escaped
	changed.Path, _ = url.PathUnescape(escaped) // it is a part of a path that was escaped
	return &changed
}
