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
		if isPlaceholder(n) {
			m.reportMacro(n)
			return
		}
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
	if slices.ContainsFunc(content.Items(), holdsBody) {
		m.reportBody(content, "is a list; OpenAPI wants a mapping of media types")
	}
	m.checkBodyKeys(node.Select(unknownInResponse), "content", "schema", "examples")
	for _, mediaType := range content.Entries() {
		if isMacro(mediaType.Name()) {
			m.reportMacro(mediaType)
		} else if !m.isReferenceTypo(mediaType) {
			m.checkBodyKeys(m.doc.Resolve(mediaType).Select(unknownInMediaType), bodyKeys...)
		}
	}
}

// checkBodyKeys checks the unknown keys of a response or a media type, which may
// be misspellings of the given words.
func (m *mistakes) checkBodyKeys(fields []*tree.Node, words ...string) {
	for _, field := range fields {
		switch word := misspelling(field.Name(), words...); {
		case isExtension(field.Name()) || !field.HasValue() || m.isReferenceTypo(field):
		case isMacro(field.Name()):
			m.reportMacro(field)
		case word != "" && (word != "content" || holdsBody(field)):
			m.reportBody(field, "is not a key of OpenAPI; did you mean %q?", word)
		case strings.Contains(field.Name(), "/") && holdsBody(field):
			m.reportBody(field, `belongs directly under "content"`)
		case slices.Contains([]string{"type", "properties", "items", "allOf", "oneOf", "anyOf"}, field.Name()):
			m.reportBody(field, `belongs directly under "schema"`)
		}
	}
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
