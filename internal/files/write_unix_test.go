//go:build unix

package files_test

import (
	"io"
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"

	"lrolint/internal/files"
	"lrolint/internal/source"
)

func TestWriteKeepsHardLinks(t *testing.T) {
	workspace := files.At(layOut(t, "spec"))
	names := workspace.Names("spec")
	must(t, os.Link(names.Path, workspace.Abs("twin")))
	before, err := os.Stat(names.Path)
	must(t, err)
	must(t, files.Write(names, []byte("new")))
	after, err := os.Stat(names.Path)
	must(t, err)
	// The same inode has the same owner, mode and extended attributes.
	if twin, _ := os.ReadFile(workspace.Abs("twin")); string(twin) != "new" || !os.SameFile(before, after) {
		t.Errorf("the file was replaced; its hard link holds %q", twin)
	}
}

func TestWriteReplacesAFileWholeWithItsOwnerAndMode(t *testing.T) {
	workspace := files.At(layOut(t, "spec"))
	names, owner := workspace.Names("spec"), os.Getuid()
	if owner == 0 {
		owner = 1234
		must(t, os.Chown(names.Path, owner, -1))
	}
	must(t, os.Chmod(names.Path, 0o664))
	reader, err := os.Open(names.Path)
	must(t, err)
	defer reader.Close()
	must(t, files.Write(names, []byte("new")))
	if seen, _ := io.ReadAll(reader); string(seen) != "spec" {
		t.Errorf("the old file was written into, and holds %q", seen)
	}
	info, err := os.Stat(names.Path)
	must(t, err)
	entries, _ := os.ReadDir(workspace.Dir)
	if stat, _ := info.Sys().(*syscall.Stat_t); int(stat.Uid) != owner || info.Mode() != 0o664 || info.Size() != 3 || len(entries) != 1 {
		t.Errorf("got owner %d, %v and %d files", stat.Uid, info, len(entries))
	}
}

func TestANewFileFollowsTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	names := files.At(t.TempDir()).Names("folder/new")
	must(t, files.Write(names, nil))
	if info, err := os.Stat(names.Path); err != nil || info.Mode().Perm() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestWriteRefuses(t *testing.T) {
	workspace := files.At(layOut(t, "locked"))
	must(t, os.Chmod(workspace.Abs("locked"), 0o444))
	must(t, syscall.Mkfifo(workspace.Abs("pipe"), 0o644))
	must(t, os.Symlink("none", workspace.Abs("dangling")))
	for name, want := range map[string]string{"locked": "read-only", "pipe": "not a regular file", "dangling": "a link to a file that does not exist"} {
		if err := files.Write(workspace.Names(name), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestOneReadOnlyFileKeepsAllEditsFromBeingSaved(t *testing.T) {
	workspace := files.At(layOut(t, "a", "b"))
	must(t, os.Chmod(workspace.Abs("b"), 0o444))
	err := files.SaveEdits([]files.Edit{edit(t, workspace, "a", "new"), edit(t, workspace, "b", "new")})
	if text, _ := os.ReadFile(workspace.Abs("a")); err == nil || string(text) != "a" {
		t.Errorf("got %v, and a holds %q", err, text)
	}
}

// edit returns the edit that gives a file a new text.
func edit(t *testing.T, workspace *files.Workspace, name, text string) files.Edit {
	t.Helper()
	before, err := workspace.Open(workspace.Names(name))
	must(t, err)
	return files.Edit{Before: before, After: &source.File{Names: before.Names, Text: []byte(text)}}
}

func TestAFullDiskChangesNoFile(t *testing.T) {
	workspace := files.At(layOut(t, "a", "b"))
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	tooLong := strings.Repeat("x", 2<<20)
	edits := []files.Edit{edit(t, workspace, "a", "fits"), edit(t, workspace, "b", tooLong)}
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	errSave, errNew := files.SaveEdits(edits), files.Write(workspace.Names("new"), []byte(tooLong))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	for _, name := range []string{"a", "b"} {
		if text, _ := os.ReadFile(workspace.Abs(name)); errSave == nil || string(text) != name {
			t.Errorf("got %v, and %s holds %.10q", errSave, name, text)
		}
	}
	if _, err := os.Stat(workspace.Abs("new")); errNew == nil || err == nil {
		t.Errorf("got %v; looking for the new file gives %v", errNew, err)
	}
}

func TestTwoHardLinksCanGetTheSameEdit(t *testing.T) {
	workspace := files.At(layOut(t, "a"))
	must(t, os.Link(workspace.Abs("a"), workspace.Abs("b")))
	must(t, files.SaveEdits([]files.Edit{edit(t, workspace, "a", "new"), edit(t, workspace, "b", "new")}))
	if text, _ := os.ReadFile(workspace.Abs("a")); string(text) != "new" {
		t.Errorf("got %q", text)
	}
}

func TestUpdatesAtOnceLoseNothing(t *testing.T) {
	const writers = 20
	names := files.At(t.TempDir()).Names("count")
	var group sync.WaitGroup
	for range writers {
		group.Go(func() {
			if err := files.Update(names, func(old []byte) ([]byte, error) { return []byte(string(old) + "x"), nil }); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if text, _ := os.ReadFile(names.Path); len(text) != writers {
		t.Errorf("%d of %d updates are left", len(text), writers)
	}
}
