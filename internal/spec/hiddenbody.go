package spec

import (
	"slices"
	"strings"

	"lrolint/internal/tree"
)

var (
	unknownInResponse  = keysOutside("a response", responseKeys)
	unknownInMediaType = keysOutside("a media type", mediaTypeKeys)
)

// checkBody reports what would give a starting response a body, were it spelt
// right or in its place.
func (m *mistakes) checkBody(response Response) {
	node := response.Node()
	if node.Unread() != nil || len(response.BodyParts()) > 0 {
		return
	}
	content := m.doc.Get(node, "content")
	for _, n := range append([]*tree.Node{node, content}, response.Payloads()...) {
		switch {
		case isPlaceholder(n):
			m.reportMacro(n)
		case isAddress(n.Text()):
			m.reportBody(n, "is text; OpenAPI wants a mapping or a $ref here")
		case slices.ContainsFunc(n.Items(), holdsBody):
			m.reportBody(n, "is a list; OpenAPI wants a mapping here")
		default:
			continue
		}
		return
	}
	// The body may have moved out by a level, or into the key above it.
	key := "content"
	if m.doc.Version == Swagger2 {
		key = "schema"
	}
	holders := node.Entries()
	if outer := node.Unaliased().Parent(); outer != nil {
		holders = append(holders, outer, outer.Get("headers"), outer.Get("links"), outer.Get("description"))
	}
	for _, holder := range holders {
		m.checkText(holder, key)
		if stray := holder.Get(key); !isExtension(holder.Name()) && isBody(stray) {
			m.reportBody(stray, "is under %q; it belongs directly under %q", holder.Name(), node.Unaliased().Name())
		}
	}
	m.checkBodyKeys(node.Select(unknownInResponse), key, "content", "schema", "examples")
	for _, mediaType := range content.Entries() {
		switch {
		case isMacro(mediaType.Name()):
			m.reportMacro(mediaType)
		case slices.Contains(schemaKeys, mediaType.Name()):
			m.reportBody(mediaType, `belongs under the "schema" of a media type`)
			return
		case !m.checkReferenceTypo(mediaType):
			m.checkBodyKeys(m.doc.Resolve(mediaType).Select(unknownInMediaType), "schema", bodyKeys...)
		}
	}
}

// checkBodyKeys checks the unknown keys of a response or a media type, which may
// be misspellings of the given words. A body belongs under key.
func (m *mistakes) checkBodyKeys(fields []*tree.Node, key string, words ...string) {
	for _, field := range fields {
		switch word := misspelling(field.Name(), words...); {
		case isExtension(field.Name()) || !field.HasValue() || m.checkReferenceTypo(field):
		case isMacro(field.Name()):
			m.reportMacro(field)
		case word != "" && (word != "content" || holdsBody(field)):
			m.reportBody(field, "is not a key of OpenAPI; did you mean %q?", word)
		case strings.Contains(field.Name(), "/") && holdsBody(field):
			m.reportBody(field, `belongs directly under "content"`)
		case slices.Contains(schemaKeys, field.Name()):
			m.reportBody(field, `belongs directly under "schema"`)
		case namesBody(field.Name()) && (holdsBody(field) || slices.ContainsFunc(schemaKeys, field.Has)):
			m.reportBody(field, "is not a key of OpenAPI here; did you mean %q?", key)
		}
	}
}

// namesBody reports whether a key is what another format, or a guess, calls a
// body. Any other key that holds a schema is more likely a misplaced header.
func namesBody(key string) bool {
	return slices.ContainsFunc([]string{"body", "content", "model", "payload", "schema"}, func(word string) bool {
		return strings.HasSuffix(strings.ToLower(key), word)
	})
}

// isBody reports whether a misplaced schema or content has what a body has.
func isBody(n *tree.Node) bool {
	if n.Name() == "schema" {
		return n.Kind() == tree.Object
	}
	return slices.ContainsFunc(n.Entries(), func(entry *tree.Node) bool { return strings.Contains(entry.Name(), "/") && holdsBody(entry) })
}

// holdsBody reports whether there is a schema, an example or a reference beneath a node.
func holdsBody(n *tree.Node) bool {
	return len(n.Unaliased().Search(func(key string, isAlias bool) (matches, enters bool) {
		matches = isAlias || key == "$ref" || slices.Contains(bodyKeys, key)
		return matches, !matches
	})) > 0
}

func (m *mistakes) reportBody(at *tree.Node, format string, args ...any) {
	m.report(at, "the body of a response is not checked, because %q "+format, append([]any{at.Name()}, args...)...)
}
