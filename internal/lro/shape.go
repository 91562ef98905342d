package lro

import (
	"regexp"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
)

// Shape is a path template in a normal form, such as /orders/{}/items. Parameter
// names, the query, a trailing slash and a custom method are dropped. The root is "".
type Shape string

const parameter = "{}"

// Split returns a path without its query, trailing slash and custom method, and
// that method.
func Split(path string) (resource, verb string) {
	path = trim(path)
	last := strings.LastIndexByte(path, '/') + 1
	if colon := strings.LastIndexByte(path, ':'); colon > last && colon < len(path)-1 && !strings.ContainsAny(path[colon:], "{}") {
		return path[:colon], path[colon+1:]
	}
	return path, ""
}

func trim(path string) string {
	if end := strings.IndexAny(path, "?#"); end >= 0 {
		path = path[:end]
	}
	return strings.TrimRight(path, "/")
}

// ShapeOf returns the shape of a path template.
func ShapeOf(path string) Shape {
	resource, _ := Split(Expand(path))
	var shape strings.Builder
	shape.Grow(len(resource) + 1)
	for segment := range strings.SplitSeq(resource, "/") {
		if strings.Contains(segment, "{") {
			segment = parameter
		}
		if segment != "" {
			shape.WriteByte('/')
			shape.WriteString(segment)
		}
	}
	return Shape(shape.String())
}

// Up returns the shape without its last segment.
func (s Shape) Up() Shape { return Shape(Up(string(s))) }

// Up returns a path without its last segment.
func Up(path string) string { return path[:max(strings.LastIndexByte(path, '/'), 0)] }

// Last returns a path's last segment.
func Last(path string) string { return path[strings.LastIndexByte(path, '/')+1:] }

// Instance returns the shape with /{id} added.
func (s Shape) Instance() Shape { return s + "/" + parameter }

// IsInstance reports whether the last segment is a parameter.
func (s Shape) IsInstance() bool { return strings.HasSuffix(string(s), parameter) }

// HasParameter reports whether any segment is a parameter.
func (s Shape) HasParameter() bool { return strings.Contains(string(s), parameter) }

var prefixSegment = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(api|v\d+([._]\d+)*(p\d+)?(-?(alpha|beta|preview|rc)[.-]?\d*)?|\d+(\.\d+)+(-[a-z]+)?|\d{4}-\d\d-\d\d(-[a-z]+)?|v?\{(api[-_]?)?version\})$`)
})

// IsAPIRoot reports whether a path names no resource: it is empty, is the base
// path, or ends in "api" or a version.
func (o Options) IsAPIRoot(path string) bool {
	return path == "" || prefixSegment().MatchString(Last(path)) || ShapeOf(path) == ShapeOf(o.BasePath)
}

// PathGlob is a pattern over API paths. * stays within a segment, ** spans
// segments, and {name} stands for a parameter of any name.
type PathGlob string

var templateParameter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[^{}/]*\}`) })

func (g PathGlob) pattern(parameter string) string {
	return templateParameter().ReplaceAllLiteralString(strings.TrimRight(string(g), "/"), parameter)
}

// IndexPattern returns the pattern under which a glob.Index files the glob.
func (g PathGlob) IndexPattern() string { return g.pattern("*") }

// IndexName returns the name under which to look a path up in a glob.Index.
func IndexName(path string) string { return trim(path) }

// IsValid reports whether the pattern is well formed and could match a path.
func (g PathGlob) IsValid() bool {
	return (strings.HasPrefix(string(g), "/") || strings.HasPrefix(string(g), "**")) && doublestar.ValidatePattern(g.pattern("*"))
}

// Matches reports whether a path template matches.
func (g PathGlob) Matches(template string) bool {
	pattern, written := g.pattern(`\{*\}`), trim(template)
	return doublestar.MatchUnvalidated(pattern, written) || Expand(written) != written && doublestar.MatchUnvalidated(pattern, Expand(written))
}

// MatchesURL reports whether the path of a real request matches.
func (g PathGlob) MatchesURL(path string) bool {
	return doublestar.MatchUnvalidated(g.pattern("*"), trim(path))
}
