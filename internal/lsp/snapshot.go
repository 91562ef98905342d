package lsp

import (
	"bytes"
	"context"
	"maps"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lrolint/internal/engine"
	"lrolint/internal/files"
	"lrolint/internal/source"
)

// snapshot is what the editor has open at one moment. It is never changed.
type snapshot struct {
	ctx       context.Context // ends when a newer snapshot replaces this one
	supersede context.CancelFunc
	folders   []folder
	documents map[uri.URI]*document // by the normal form of the URI

	// searched is closed once the specs that refer to these documents have been looked for.
	searched signal
}

// document is a file that is open in the editor.
type document struct {
	uri     uri.URI // as the editor spells it
	path    string  // as the engine knows it: absolute, with links resolved
	version int32
	text    []byte
}

// folder is a folder of the editor's workspace.
type folder struct {
	spelled string // the path by which the editor knows it
	path    string // with links resolved
}

// update makes a changed copy of the newest snapshot, and stops the work on that.
func (s *server) update(change func(next *snapshot)) {
	previous := s.newest.Load()
	next := &snapshot{folders: slices.Clone(previous.folders), documents: maps.Clone(previous.documents), searched: previous.searched}
	next.ctx, next.supersede = context.WithCancel(s.ctx)
	change(next)
	s.newest.Store(next)
	previous.supersede()
}

// updateAndSearch is update for a change that may bring other specs into play.
func (s *server) updateAndSearch(change func(next *snapshot)) {
	s.update(func(next *snapshot) {
		change(next)
		next.searched = newSignal()
	})
	s.wantsSearch.raise()
}

// openParams has the URI as plain text. The library would normalise it, and some
// editors recognise only their own spelling of a drive letter or an escape.
type openParams struct {
	TextDocument struct {
		URI     string `json:"uri"`
		Version int32  `json:"version"`
		Text    string `json:"text"`
	} `json:"textDocument"`
}

func (s *server) didOpen(params *openParams) {
	opened := params.TextDocument
	// Other schemes hold other versions of a file, such as the left side of a diff.
	key, err := uri.Parse(opened.URI)
	if err != nil || !key.IsFile() && key.Scheme() != "untitled" {
		return
	}
	s.updateAndSearch(func(next *snapshot) {
		next.documents[key] = &document{uri: uri.URI(opened.URI), path: resolve(key), version: opened.Version, text: []byte(opened.Text)}
	})
}

func (s *server) didChange(params *protocol.DidChangeTextDocumentParams) {
	key := params.TextDocument.URI
	previous := s.newest.Load().documents[key]
	if previous == nil {
		return
	}
	changed := *previous
	changed.version = params.TextDocument.Version
	for _, change := range params.ContentChanges {
		changed.text = applyChange(changed.text, change)
	}
	s.update(func(next *snapshot) { next.documents[key] = &changed })
}

func applyChange(text []byte, change protocol.TextDocumentContentChangeEvent) []byte {
	switch change := change.(type) {
	case *protocol.TextDocumentContentChangeWholeDocument:
		return []byte(change.Text)
	case *protocol.TextDocumentContentChangePartial:
		file := &source.File{Text: text}
		start, end := offsetOf(file, change.Range.Start), offsetOf(file, change.Range.End)
		return slices.Concat(text[:min(start, end)], []byte(change.Text), text[max(start, end):])
	}
	return text
}

func (s *server) didClose(params *protocol.DidCloseTextDocumentParams) {
	s.update(func(next *snapshot) { delete(next.documents, params.TextDocument.URI) })
}

func (s *server) didChangeFolders(params *protocol.DidChangeWorkspaceFoldersParams) {
	s.updateAndSearch(func(next *snapshot) {
		for _, removed := range params.Event.Removed {
			next.folders = slices.DeleteFunc(next.folders, func(f folder) bool { return f.spelled == removed.URI.FsPath() })
		}
		for _, added := range params.Event.Added {
			if added.URI.IsFile() {
				next.folders = append(next.folders, folder{spelled: added.URI.FsPath(), path: resolve(added.URI)})
			}
		}
	})
}

// resolve returns the engine's path for a URI. An untitled document counts as a file in the working folder.
func resolve(address uri.URI) string {
	path, _ := filepath.Abs(address.FsPath()) // it fails only for a relative path in a deleted working folder
	return files.At(path).Dir
}

// byPath returns the open documents by the engine's path. Of two documents that
// are one file through a link, the one with more edits counts.
func (s *snapshot) byPath() map[string]*document {
	chosen := map[string]*document{}
	for _, key := range slices.Sorted(maps.Keys(s.documents)) {
		if open := s.documents[key]; chosen[open.path] == nil || open.version > chosen[open.path].version {
			chosen[open.path] = open
		}
	}
	return chosen
}

// editor returns the snapshot in the engine's terms.
func (s *snapshot) editor() engine.Editor {
	editor := engine.Editor{Texts: map[string][]byte{}}
	for _, f := range s.folders {
		editor.Folders = append(editor.Folders, f.path)
	}
	for path, open := range s.byPath() {
		editor.Texts[path] = bytes.TrimPrefix(open.text, byteOrderMark)
	}
	return editor
}

// uriOf returns the URI of a file that is not open. Within a workspace folder it
// goes through the same links as the editor does, so that the file does not open twice.
func (s *snapshot) uriOf(path string) uri.URI {
	for _, f := range s.folders {
		if relative, err := filepath.Rel(f.path, path); err == nil && filepath.IsLocal(relative) {
			return uri.File(filepath.Join(f.spelled, relative))
		}
	}
	return uri.File(path)
}
