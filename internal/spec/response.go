package spec

import (
	"slices"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Response is one entry of an operation's responses. Its reference is followed
// only when its content is asked for.
type Response struct {
	Entry *tree.Node
	doc   *Document
}

// Code returns the response's key.
func (r Response) Code() string { return r.Entry.Name() }

// Exists reports whether the operation declares the response.
func (r Response) Exists() bool { return r.Entry.Exists() }

// Node returns the response with references followed.
func (r Response) Node() *tree.Node { return r.doc.Resolve(r.Entry) }

// Header returns a header, whatever its case. It need not exist.
func (r Response) Header(name string) Header {
	return Header{Entry: r.doc.Get(r.Node(), "headers").GetFold(name), doc: r.doc}
}

// Payloads returns what holds a body's schema and examples: each media type,
// or in Swagger the response itself.
func (r Response) Payloads() []*tree.Node {
	if r.doc.Version == Swagger2 {
		return []*tree.Node{r.Node()}
	}
	content := r.doc.Get(r.Node(), "content")
	if content.Unread() != nil {
		return []*tree.Node{content}
	}
	payloads := content.Entries()
	for i, payload := range payloads {
		payloads[i] = r.doc.Resolve(payload)
	}
	return payloads
}

// Unread returns why it is unknown whether the response has a body, or nil.
func (r Response) Unread() *source.Error {
	for _, payload := range r.Payloads() {
		if payload.Unread() != nil {
			return payload.Unread()
		}
	}
	return nil
}

// BodyParts returns the schemas and examples that give the response a body. One
// that stands beside its media type, or is written as in another version of
// OpenAPI, counts too.
func (r Response) BodyParts() (parts []*tree.Node) {
	node := r.Node()
	content := r.doc.Get(node, "content")
	holders := []*tree.Node{node, content}
	for _, mediaType := range content.Entries() {
		if !slices.Contains(bodyKeys, mediaType.Name()) {
			holders = append(holders, r.doc.Resolve(mediaType))
		}
	}
	for _, holder := range holders {
		for _, key := range bodyKeys {
			if part := holder.Get(key); part.HasValue() && (key != "examples" || len(part.Children()) > 0 || part.IsAlias()) {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// Body returns the key under which a response with BodyParts declares the first of them.
func (r Response) Body() *tree.Node {
	node := r.Node()
	if parts := r.BodyParts(); len(parts) > 0 && node.Get(parts[0].Name()).ID() == parts[0].ID() {
		return node.Get(parts[0].Name())
	}
	return node.Get("content")
}

// Schemas returns the body's schema for each media type that has one, or that
// could not be read.
func (r Response) Schemas() []*Schema {
	var schemas []*Schema
	for _, payload := range r.Payloads() {
		if node := payload.Get("schema"); node.HasValue() || node.Unread() != nil {
			schemas = append(schemas, r.doc.Schema(node))
		}
	}
	return schemas
}

// Examples returns the example bodies that stand beside the schemas.
func (r Response) Examples() []*tree.Node {
	if r.doc.Version == Swagger2 {
		return r.Node().Get("examples").Entries()
	}
	var examples []*tree.Node
	for _, payload := range r.Payloads() {
		examples = append(examples, r.doc.examplesIn(payload)...)
	}
	return examples
}

// examplesIn returns the example values of a media type, a header or a schema.
func (d *Document) examplesIn(n *tree.Node) []*tree.Node {
	candidates := append([]*tree.Node{n.Get("example"), n.Get("x-example")}, n.Get("examples").Items()...)
	for _, named := range n.Get("examples").Entries() {
		named = d.Resolve(named)
		candidates = append(candidates, named.Get("value"), named.Get("dataValue"))
	}
	var examples []*tree.Node
	for _, example := range candidates {
		if example.HasValue() {
			examples = append(examples, example)
		}
	}
	return examples
}

// Header is one entry of a response's headers.
type Header struct {
	Entry *tree.Node
	doc   *Document
}

// Exists reports whether the response declares the header.
func (h Header) Exists() bool { return h.Entry.Exists() }

// Node returns the header with references followed.
func (h Header) Node() *tree.Node { return h.doc.Resolve(h.Entry) }

// Schema returns the type of the header's value.
func (h Header) Schema() *Schema {
	node := h.Node()
	if h.doc.Version == Swagger2 {
		return h.doc.Schema(node)
	}
	if media := node.Get("content").Entries(); len(media) > 0 {
		node = media[0]
	}
	return h.doc.Schema(node.Get("schema"))
}

// Examples returns the example values of the header and of its schema.
func (h Header) Examples() []string {
	var texts []string
	for _, example := range append(h.doc.examplesIn(h.Node()), h.Schema().Examples()...) {
		if example.Text() != "" {
			texts = append(texts, example.Text())
		}
	}
	return texts
}
