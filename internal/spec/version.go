package spec

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/tree"
)

// Version is a version of the format, in order of age.
type Version int

// The versions that differ in a way that matters here.
const (
	Swagger2 Version = iota
	OpenAPI30
	OpenAPI31 // and later
)

// ErrNotOpenAPI marks the failure to load a well-formed file of another kind.
var ErrNotOpenAPI = errors.New(`not an OpenAPI document: it has no top-level "openapi" or "swagger" version`)

var openAPIVersion = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^3\.([012])(\.\d+(-.+)?)?$`) })

func versionOf(root *tree.Node) (Version, error) {
	field := root.Get("openapi")
	for _, other := range []*tree.Node{root.Get("swagger"), root.GetFold("openapi"), root.GetFold("swagger")} {
		if !field.Exists() {
			field = other
		}
	}
	text := field.Text()
	found := openAPIVersion().FindStringSubmatch(text)
	switch {
	case field.Name() == "swagger" && slices.Contains([]string{"2", "2.0", "2.0.0"}, text):
		return Swagger2, nil
	case field.Name() == "openapi" && found != nil && found[1] == "0":
		return OpenAPI30, nil
	case field.Name() == "openapi" && found != nil:
		return OpenAPI31, nil
	}
	// Other tools' settings use these two keys for paths and switches.
	looksLikeVersion := text != "" && text[0] >= '0' && text[0] <= '9'
	isLowerCase := field.Name() == strings.ToLower(field.Name())
	if !field.Exists() && root.Has("paths") {
		for _, key := range root.Entries() {
			if word := misspelling(key.Name(), "openapi", "swagger"); word != "" {
				return 0, key.Error(fmt.Sprintf("the file has no version, because %q is not a key of OpenAPI; did you mean %q?", key.Name(), word))
			}
		}
	}
	if !field.Exists() || !root.Has("paths") && (!looksLikeVersion || !isLowerCase) {
		return 0, ErrNotOpenAPI
	}
	if !isLowerCase {
		return 0, field.Error(fmt.Sprintf("write the key %q in lower case", field.Name()))
	}
	return 0, field.Error(fmt.Sprintf("unknown %s version %q; lrolint reads swagger 2.0 and openapi 3.0, 3.1 and 3.2", field.Name(), text))
}
