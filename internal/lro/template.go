package lro

import (
	"regexp"
	"strings"
	"sync"
)

// resourceName matches Google's variable with a pattern: {name=groups/*/orders/*}, or
// {name=operations}. ASP.NET writes a default value in the same way: {page=1}.
var resourceName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{([\w.-]+=[^{}]*[*/]|name=|parent=)[^{}]*\}`)
})

// colonParameter matches a parameter as Express and many routers write it: /:id.
var colonParameter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|/):([\w-]+)`) })

// expand rewrites a path template in OpenAPI's own notation: /:id becomes /{id},
// and /{name=groups/*} becomes /groups/{id}.
func expand(path string) string {
	if strings.Contains(path, "=") {
		path = resourceName().ReplaceAllStringFunc(path, func(variable string) string {
			_, pattern, _ := strings.Cut(variable[:len(variable)-1], "=")
			return strings.NewReplacer("**", "{id}", "*", "{id}").Replace(pattern)
		})
	}
	if strings.Contains(path, "/:") {
		path = colonParameter().ReplaceAllString(path, "$1{$2}")
	}
	return path
}
