package files_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lrolint/internal/files"
	"lrolint/internal/source"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// layOut returns a new folder with files that hold their own names.
func layOut(t *testing.T, names ...string) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	if files.At(dir).Nearest(dir, ".git") != "" {
		t.Skip("the temporary folder lies in a Git work tree")
	}
	for _, name := range names {
		must(t, os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(name), 0o644))
	}
	return dir
}

func TestRootReadsNothingOutsideItself(t *testing.T) {
	const outside, git = "it leads outside the root", "it leads into .git"
	for _, c := range []struct{ name, marker, workingFolder, chosen string }{
		{"the Git work tree", "top/.git/HEAD", "top/api", ""},
		{"the Git work tree, from above", "top/.git/HEAD", ".", ""},
		{"a linked work tree", "top/.git", "top/api", ""},
		{"the working folder", "unused", "top", ""},
		{"a chosen folder", ".git/HEAD", ".", "top"},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := layOut(t, c.marker, "private", "top-two/private", "top/shared", "top/api/spec", "top/lib/.git/config")
			for link, target := range map[string]string{
				"to-shared": "../shared", "to-private": "../../private", "to-above": "../..", "to-git": "../lib/.git",
				"absolute": filepath.Join(dir, "private"), "dangling": "../../none", "itself": "itself",
			} {
				if err := os.Symlink(target, filepath.Join(dir, "top/api", link)); err != nil {
					t.Skip(err)
				}
			}
			workspace := files.At(filepath.Join(dir, c.workingFolder))
			root := workspace.RootFor(workspace.Names(filepath.Join(dir, "top/api/spec")), c.chosen)
			for path, want := range map[string]string{
				"../shared": "read top/shared", "to-shared": "read top/shared",
				"../../private": outside, "../../top-two/private": outside, "../../none": outside,
				"to-private": outside, "to-above/private": outside, "to-above/none": outside, "absolute": outside,
				"../lib/.git/config": git, "../lib/.GIT/config": git, "to-git/config": git,
				"dangling": "cannot read it", "itself": "cannot read it", "../lib": "not a regular file", "none": "no such file",
			} {
				var text []byte
				names, err := root.Locate(filepath.Join(dir, "top/api", path))
				if err == nil {
					text, err = root.Read(names.Path)
				}
				got := "read " + string(text)
				if err != nil {
					got = err.Error()
				}
				if !strings.Contains(got, want) {
					t.Errorf("%s: got %q, want %q", path, got, want)
				}
			}
		})
	}
}

func TestTheLimitOfSize(t *testing.T) {
	workspace := files.At(layOut(t, "large"))
	names := workspace.Names("large")
	must(t, os.Truncate(names.Path, files.MaxSize+1))
	_, named := files.At(".").Open(names)
	_, referenced := workspace.RootFor(names, "").Read(names.Path)
	file, err := os.Open(names.Path)
	must(t, err)
	defer file.Close()
	_, streamed := files.ReadAll(file, files.MaxSize) // longer than it claims
	for how, err := range map[string]error{"named": named, "referenced": referenced, "streamed": streamed} {
		if err == nil || !strings.Contains(err.Error(), "the limit of 256 MiB") {
			t.Errorf("%s: got %v", how, err)
		}
	}
}

func TestAnEditedFileKeepsItsEncoding(t *testing.T) {
	names := files.At(t.TempDir()).Names("a")
	for name, c := range map[string]struct{ raw, added string }{
		"UTF-8":             {"é🚚\r\n", "a"},
		"UTF-8 with a mark": {"\ufeffé🚚\r\n", "a"},
		"UTF-16 LE":         {"\xff\xfe\xe9\x00\x3d\xd8\x9a\xde\r\x00\n\x00", "a\x00"},
		"UTF-16 BE":         {"\xfe\xff\x00\xe9\xd8\x3d\xde\x9a\x00\r\x00\n", "\x00a"},
	} {
		must(t, os.WriteFile(names.Path, []byte(c.raw), 0o644))
		file, err := files.At(".").Open(names)
		must(t, err)
		edited := &source.File{Names: names, Text: []byte("é🚚\r\na")}
		edits := []files.Edit{{Before: file, After: edited}}
		must(t, files.SaveEdits(edits))
		if saved, _ := os.ReadFile(names.Path); string(file.Text) != "é🚚\r\n" || string(saved) != c.raw+c.added {
			t.Errorf("%s: read as %q, saved as %q", name, file.Text, saved)
		}
		must(t, os.WriteFile(names.Path, []byte(c.raw+c.added+c.added), 0o644))
		if err := files.SaveEdits(edits); err == nil {
			t.Errorf("%s: a change since the reading would be lost", name)
		}
	}
}

func TestDamagedUTF16IsNotSavedAgain(t *testing.T) {
	names := files.At(t.TempDir()).Names("a")
	must(t, os.WriteFile(names.Path, []byte("\xff\xfe\x3d\xd8a\x00"), 0o644))
	file, err := files.At(".").Open(names)
	must(t, err)
	if err := files.SaveEdits([]files.Edit{{Before: file, After: file}}); err == nil {
		t.Error("half a surrogate pair is saved as something else")
	}
}
