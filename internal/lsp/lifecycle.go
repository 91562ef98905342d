package lsp

import (
	"errors"

	"go.lsp.dev/protocol"
)

// ErrNoShutdown is what Serve returns if the editor says "exit" before "shutdown".
// The protocol asks for exit status 1 then.
var ErrNoShutdown = errors.New("the editor ended the server without shutting it down")

// phase is how far the connection has come in the protocol's life cycle.
type phase int

const (
	starting phase = iota
	running
	shutDown
)

// capabilities are the optional features of the editor that the server adapts to.
type capabilities struct {
	versionedEdits bool
	watchesFiles   bool
}

func (s *server) initialize(params *protocol.InitializeParams) *protocol.InitializeResult {
	s.phase = running
	if workspace := params.Capabilities.Workspace; workspace != nil {
		s.client.versionedEdits = workspace.WorkspaceEdit != nil && isTrue(workspace.WorkspaceEdit.DocumentChanges)
		s.client.watchesFiles = workspace.DidChangeWatchedFiles != nil && isTrue(workspace.DidChangeWatchedFiles.DynamicRegistration)
	}
	folders, _ := params.WorkspaceFolders.Get()
	if root := params.RootURI; len(folders) == 0 && root != nil { //nolint:staticcheck // an editor with no workspace folders has only this
		folders = []protocol.WorkspaceFolder{{URI: *root}}
	}
	s.didChangeFolders(&protocol.DidChangeWorkspaceFoldersParams{Event: protocol.WorkspaceFoldersChangeEvent{Added: folders}})
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: name, Version: protocol.NewOptional(s.version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: protocol.Boolean(true),
			},
			CodeActionProvider: &protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, fixAllKind}},
			HoverProvider:      protocol.Boolean(true),
			DefinitionProvider: protocol.Boolean(true),
			Workspace: &protocol.WorkspaceOptions{
				WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{Supported: new(true), ChangeNotifications: protocol.Boolean(true)},
			},
		},
	}
}

func isTrue(flag *bool) bool { return flag != nil && *flag }

// watchFiles asks the editor to report changes on the disk. That only makes
// them show sooner, so a refusal is no fault.
func (s *server) watchFiles() {
	_, _ = s.conn.Call(s.ctx, protocol.MethodClientRegisterCapability, &protocol.RegistrationParams{Registrations: []protocol.Registration{{
		ID: name, Method: protocol.MethodWorkspaceDidChangeWatchedFiles,
		RegisterOptions: protocol.LSPAny(`{"watchers":[{"globPattern":"**/*.{yaml,yml,json}"}]}`),
	}}}, nil)
}

func (s *server) exit() {
	var err error
	if s.phase != shutDown {
		err = ErrNoShutdown
	}
	select {
	case s.exited <- err:
	default: // "exit" came twice
	}
}
