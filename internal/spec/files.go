package spec

import (
	"bytes"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Trees returns the main file, then every readable file that it refers to,
// directly or not, whether or not a verdict needs it.
func (d *Document) Trees() []*tree.Document {
	trees := []*tree.Document{d.Root.Document()}
	seen := map[*tree.Document]bool{trees[0]: true}
	for i := 0; i < len(trees); i++ {
		for _, address := range addressesIn(trees[i]) {
			if doc, err := d.open(trees[i], address); err == nil && !seen[doc] {
				seen[doc], trees = true, append(trees, doc)
			}
		}
	}
	return trees
}

// Files returns the files of Trees.
func (d *Document) Files() (files []*source.File) {
	for _, parsed := range d.Trees() {
		files = append(files, parsed.File)
	}
	return files
}

// addressesIn returns the other files that a file's references name, each once.
var addressesIn = tree.Memoize(func(doc *tree.Document) (addresses []string) {
	if !MayReferOut(doc.File.Text) {
		return nil
	}
	seen := map[string]bool{"": true}
	for _, ref := range doc.Find("$ref") {
		if address, _, _ := strings.Cut(ref.Text(), "#"); !seen[address] && !inCodeSample(ref) {
			seen[address], addresses = true, append(addresses, address)
		}
	}
	return addresses
})

// MayReferOut is false if the value of every $ref key in a text starts with #/.
// That is so in most large specs, and knowing it saves a walk of the whole tree.
func MayReferOut(text []byte) bool {
	for {
		before, after, found := bytes.Cut(text, []byte("$ref"))
		if !found {
			return false
		}
		value, isKey := bytes.CutPrefix(skipQuoting(after), []byte(":"))
		isPath := bytes.HasSuffix(before, []byte("/")) // OData has paths that end in /$ref
		if isKey && !isPath && !bytes.HasPrefix(skipQuoting(value), []byte("#/")) {
			return true
		}
		text = after
	}
}

// skipQuoting skips white space, quotes, and the indicators of block text.
func skipQuoting(text []byte) []byte {
	return bytes.TrimLeftFunc(text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`"'>|-`, r) })
}
