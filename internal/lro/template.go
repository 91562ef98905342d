package lro

import (
	"regexp"
	"slices"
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

// parameterName matches a parameter in any notation: {id}, {+id}, {id=groups/*} or /:id.
var parameterName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\+?([^{}=]+)[^{}]*\}|/:([\w-]+)`) })

// ParameterNames returns the names of a path template's parameters, each once.
func ParameterNames(path string) (names []string) {
	for _, match := range parameterName().FindAllStringSubmatch(path, -1) {
		if name := match[1] + match[2]; !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Expand rewrites a path template in OpenAPI's own notation: /:id becomes /{id},
// and /{name=groups/*} becomes /groups/{id}.
func Expand(path string) string {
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
