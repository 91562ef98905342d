package spec

import (
	"path"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"lrolint/internal/tree"
)

// The keys that OpenAPI allows in each object, in any version, extensions aside.
var (
	methodKeys    = strings.Fields("post put patch delete get head options trace query")
	pathItemKeys  = strings.Fields("$ref summary description servers parameters additionalOperations")
	operationKeys = strings.Fields(`$ref tags summary description externalDocs operationId parameters requestBody
		responses callbacks deprecated security servers consumes produces schemes`)
	responseKeys  = strings.Fields("$ref summary description headers content links schema examples")
	schemaKeys    = strings.Fields("type properties items allOf oneOf anyOf") // only those that give a shape
	bodyKeys      = strings.Fields("schema itemSchema example examples")
	mediaTypeKeys = append(strings.Fields("$ref description encoding prefixEncoding itemEncoding"), bodyKeys...)
	componentKeys = strings.Fields(`schemas responses parameters examples requestBodies headers securitySchemes
		links callbacks pathItems mediaTypes`)
	pathSections = strings.Fields("paths x-ms-paths")
)

// anyMethod is API Gateway's key for an operation that answers every method.
const anyMethod = "x-amazon-apigateway-any-method"

func isExtension(key string) bool {
	return (strings.HasPrefix(key, "x-") || strings.HasPrefix(key, "X-")) && key != anyMethod
}

func isPath(key string) bool { return strings.HasPrefix(key, "/") }

// isStatus reports whether a key is valid in responses: 202, 4XX or default.
func isStatus(key string) bool {
	return key == "default" || len(key) == 3 && key[0] >= '1' && key[0] <= '5' &&
		(strings.EqualFold(key[1:], "XX") || strings.Trim(key[1:], "0123456789") == "")
}

// keysOutside chooses the keys that are not in a list.
func keysOutside(name string, known []string) tree.Filter {
	return tree.Filter{Name: "unknown in " + name, Wants: func(key string) bool { return !slices.Contains(known, key) }}
}

// misspelling returns the word that a key most nearly spells, or "" if each is
// more than two edits away. Case does not count.
func misspelling(key string, words ...string) (nearest string) {
	least := 3
	for _, word := range words {
		if gap := len(key) - len(word); gap >= least || -gap >= least {
			continue
		}
		if distance := levenshtein.ComputeDistance(strings.ToLower(key), strings.ToLower(word)); distance < least {
			nearest, least = word, distance
		}
	}
	return nearest
}

// isMacro reports whether a key asks a preprocessor to put other content in its place.
func isMacro(key string) bool {
	return strings.HasPrefix(key, "Fn::") || strings.HasPrefix(key, "{{") || strings.HasPrefix(key, "${") ||
		slices.Contains([]string{"$include", "$import", "$merge", "$refs", "$dir"}, key)
}

// isPlaceholder reports whether a value stands where a preprocessor will put a
// mapping: it has a tag such as !Ref, or is a template's variable.
func isPlaceholder(n *tree.Node) bool {
	if n.Kind() != tree.Object {
		return n.CustomTag() != "" || isMacro(n.Text()) || strings.IndexAny(n.Text(), "$%@{<") == 0
	}
	if n.CustomTag() != "" {
		// The tag is on real content, unless the keys are the arguments of a macro.
		isContent := func(entry *tree.Node) bool { return entry.Kind() == tree.Object || entry.Name() == "description" }
		return n.Has("Name") || !slices.ContainsFunc(n.Entries(), isContent)
	}
	return n.HasComplexKey() || n.Has("$ref") && n.Get("$ref").Kind() == tree.Object || n.Has("Ref") && !isAddress(n.TextOf("Ref"))
}

// isAddress reports whether a text is written as the value of a $ref would be.
func isAddress(text string) bool {
	file, pointer, _ := strings.Cut(text, "#")
	return isPath(pointer) || strings.HasPrefix(file, "./") || strings.HasPrefix(file, "../") ||
		slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(file)))
}
