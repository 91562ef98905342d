package engine

import (
	"bytes"
	"sync"
	"weak"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Cache remembers the latest parse of each file, so that specs that share a file
// parse it once. It holds weak pointers: a file that nothing else uses is freed by
// the next garbage collection, and a run over a large folder stays small.
type Cache struct {
	entries sync.Map // from source.Names to *cacheEntry
}

type cacheEntry struct {
	sync.Mutex
	doc weak.Pointer[tree.Document]
}

// lock returns a file's entry, locked, so that only one goroutine parses the file.
func (c *Cache) lock(names *source.Names) *cacheEntry {
	found, _ := c.entries.LoadOrStore(*names, new(cacheEntry))
	entry, _ := found.(*cacheEntry)
	entry.Lock()
	return entry
}

// remember makes some documents the latest parse of their files, unless the cache has one.
func (c *Cache) remember(docs map[string]*tree.Document) {
	for _, doc := range docs {
		c.entries.LoadOrStore(*doc.File.Names, &cacheEntry{doc: weak.Make(doc)})
	}
}

// parse returns a file's tree. It calls read only if this engine has not parsed
// the file yet, and parses only where the text differs from that of the latest parse.
func (e *Engine) parse(names *source.Names, read func(path string) ([]byte, error)) (*tree.Document, error) {
	own := e.parsed.lock(names)
	defer own.Unlock()
	if doc := own.doc.Value(); doc != nil {
		return doc, nil
	}
	text, err := read(names.Path)
	if err != nil {
		return nil, source.Blame(names, err)
	}
	latest := e.Cache.lock(names)
	defer latest.Unlock()
	doc := latest.doc.Value()
	if doc == nil || !bytes.Equal(doc.File.Text, text) {
		file, err := source.New(names, text)
		if err != nil {
			return nil, err
		}
		parse := tree.Parse
		if doc != nil {
			parse = doc.Reparse
		}
		if doc, err = parse(file); err != nil {
			return nil, err
		}
	}
	own.doc, latest.doc = weak.Make(doc), weak.Make(doc)
	return doc, nil
}
